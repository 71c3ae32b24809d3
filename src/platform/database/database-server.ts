import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config/config';
import { PACKAGE_ROOT } from '../package-root';
import { StartupError } from '../startup-error';
import type { PgliteReport } from './pglite-process';

/** A database that is ready for connections. */
export interface DatabaseServer {
  url: string;
  embedded: boolean;
  /** The embedded database was already running for another Drillbook process. */
  shared: boolean;
  /** Settles only if the embedded database dies while it is still needed. */
  crashed: Promise<void>;
  stop: () => Promise<void>;
}

export async function startDatabaseServer(config: Config): Promise<DatabaseServer> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new StartupError(`DATA_DIR can't be used: ${(error as Error).message}`);
  });
  if (!config.databaseUrl) return startEmbedded(config.dataDir);
  return {
    url: config.databaseUrl,
    embedded: false,
    shared: false,
    crashed: new Promise(() => undefined),
    stop: () => Promise.resolve(),
  };
}

async function startEmbedded(dataDir: string): Promise<DatabaseServer> {
  const script = join(PACKAGE_ROOT, 'dist', 'platform', 'database', 'pglite-process.js');
  const child = fork(script, { cwd: dataDir, execArgv: [] });
  const exited = once(child, 'exit');
  let stopping = false;
  const stop = async (): Promise<void> => {
    stopping = true;
    if (child.connected) child.disconnect();
    await exited;
  };

  const report = await Promise.race([
    once(child, 'message').then(([message]) => message as PgliteReport),
    exited.then(() => ({ error: 'its process ended' })),
  ]);
  if ('error' in report) {
    await stop();
    throw new StartupError(`The embedded database in ${dataDir} did not start: ${report.error}`);
  }
  return {
    url: `postgres://postgres@localhost/postgres?host=${encodeURIComponent(report.socketFolder)}`,
    embedded: true,
    shared: report.shared,
    crashed: new Promise((done) => void exited.then(() => stopping || done())),
    stop,
  };
}
