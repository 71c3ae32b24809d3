import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export const MEMORY_GIGABYTES = 2;
const KEPT_COMPLAINTS = 20;

/**
 * Runs a program at the lowest priority and under a cap on memory, and kills it when standard input
 * closes. That also happens when this process is killed, which ffmpeg alone would outlive.
 */
const SUPERVISOR = `
ulimit -d ${MEMORY_GIGABYTES * 1024 * 1024} 2>/dev/null
ulimit -c 0
exec 3<&0
nice -n 19 "$@" 3<&- &
program=$!
{ read -r _ <&3; kill -9 $program; } >/dev/null 2>&1 &
watcher=$!
wait $program
status=$?
{ kill -9 $watcher; wait $watcher; } 2>/dev/null
exit $status`;

/** As the shell reports SIGHUP, SIGINT, SIGKILL and SIGTERM, and as ffmpeg does one that it caught. */
const KILLED = [129, 130, 137, 143, 255];

export interface Outcome {
  status: number;
  /** The last lines of standard error, and how many there were. */
  complaints: string[];
  complaintCount: number;
}

export async function runLimited(
  [program, ...args]: [string, ...string[]],
  signal: AbortSignal,
  onLine: (line: string) => void = () => undefined,
): Promise<Outcome> {
  signal.throwIfAborted();
  // It reads what users send, so it gets none of the site's secrets.
  const child = spawn('/bin/sh', ['-c', SUPERVISOR, 'sh', program, ...args], { env: {} });
  const stop = (): void => void child.stdin.destroy();
  signal.addEventListener('abort', stop);
  const complaints: string[] = [];
  let complaintCount = 0;
  createInterface(child.stdout).on('line', onLine);
  createInterface(child.stderr).on('line', (line) => {
    complaintCount += 1;
    if (complaints.push(line) > KEPT_COMPLAINTS) complaints.shift();
  });
  try {
    const [status] = (await once(child, 'close')) as [number | null];
    signal.throwIfAborted();
    // That says nothing about the file, so it is worth another try.
    if (status === null || KILLED.includes(status))
      throw new Error(`${program} was ended from outside`);
    return { status, complaints, complaintCount };
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
