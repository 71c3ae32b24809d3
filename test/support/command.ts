// Two ways to run `drillbook`. Loading the program costs more than most commands do, so tests call
// it in their own process, and start a real one only for what takes a process to show.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { runCommand } from '../../src/cli/program';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { V8_FLAGS } from './v8-flags';
import { eventually } from './waiting';

type Env = Record<string, string | undefined>;

export abstract class Command {
  /** Standard output and standard error, as one text. */
  output = '';
  hasEnded = false;
  /** The code is the signal's name if one ended the process. */
  ended: Promise<{ code: number | string; output: string }>;

  abstract signal(name: NodeJS.Signals): void;

  async printed(text: string) {
    await eventually(text, () => this.output.includes(text) || this.hasEnded, 150_000);
    expect(this.output).toContain(text);
  }

  protected endsWith(exitCode: Promise<number | string>) {
    this.ended = exitCode.then((code) => {
      this.hasEnded = true;
      return { code, output: this.output };
    });
  }
}

/**
 * Runs in the test's process. Passport keeps its strategy globally, so a command that builds the
 * application (any but backup, restore and doctor) can't run beside a site in the same process.
 */
export class CalledCommand extends Command {
  private readonly signals = new EventEmitter();

  constructor(args: string[], env: Env, { input = '', startDatabase = startDatabaseServer } = {}) {
    super();
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        this.output += chunk;
        done();
      },
    });
    const shell = {
      env,
      stdin: Readable.from([input]),
      stdout: output,
      stderr: output,
      log: output,
      startDatabase,
      exitCode: 0,
      on: this.signals.on.bind(this.signals),
      exit: (code: number) => void (shell.exitCode = code),
    };
    this.endsWith(runCommand(args, shell).then(() => shell.exitCode));
  }

  signal(name: NodeJS.Signals) {
    this.signals.emit(name);
  }
}

/** The built program, as a process of its own. */
export class SpawnedCommand extends Command {
  readonly child: ChildProcessWithoutNullStreams;

  /** `interrupt` is described in interrupt.mjs. With `detached` it leads a process group. */
  constructor(args: string[], env: Env, { input = '', interrupt = '', detached = false } = {}) {
    super();
    const preload = interrupt ? ['--import', './test/support/interrupt.mjs'] : [];
    const child = spawn(process.execPath, [...V8_FLAGS, ...preload, 'dist/main.js', ...args], {
      env: { ...env, INTERRUPT: interrupt },
      detached,
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (this.output += chunk));
    child.stdin.end(input);
    // The pipes close only when the database's process, which shares them, has gone too.
    this.endsWith(once(child, 'close').then(([code, signal]) => code ?? signal));
  }

  signal(name: NodeJS.Signals) {
    this.child.kill(name);
  }
}
