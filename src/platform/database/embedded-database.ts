import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { SECOND } from '../../kernel/clock';
import { PACKAGE_ROOT } from '../package-root';
import { StartupError } from '../startup-error';
import type { PgliteReport } from './pglite-process';

const FAILED_STARTS_TO_GIVE_UP = 5;

interface Run {
  report: Promise<PgliteReport>;
  exited: Promise<unknown>;
  end: () => Promise<unknown>;
}

function launch(dataDir: string, socketFolder?: string): Run {
  const script = join(PACKAGE_ROOT, 'dist', 'platform', 'database', 'pglite-process.js');
  const child = fork(script, socketFolder ? [socketFolder] : [], { cwd: dataDir, execArgv: [] });
  const exited = new Promise<string>((done) => {
    child.once('exit', () => done('its process ended')).on('error', ({ message }) => done(message));
  });
  const report = new Promise<PgliteReport>((done) => {
    child.once('message', done);
    void exited.then((error) => done({ error }));
  });
  const end = (): Promise<unknown> => {
    if (child.connected) child.disconnect();
    return exited;
  };
  return { report, exited, end };
}

/** Runs the embedded database's process, and starts it again at the same address if it dies. */
export class EmbeddedDatabase {
  readonly embedded = true;
  readonly url: string;
  readonly lost: Promise<string>;
  private readonly logger = new Logger('database');
  private stopping = false;

  private constructor(
    private readonly dataDir: string,
    private readonly socketFolder: string,
    readonly shared: boolean,
    private run: Run,
  ) {
    this.url = `postgres://postgres@localhost/postgres?host=${encodeURIComponent(socketFolder)}`;
    this.lost = new Promise((giveUp) => {
      if (!shared) void this.keepRunning(giveUp);
    });
  }

  static async start(dataDir: string): Promise<EmbeddedDatabase> {
    const run = launch(dataDir);
    const report = await run.report;
    if ('error' in report) {
      await run.end();
      throw new StartupError(`The embedded database in ${dataDir} did not start: ${report.error}`);
    }
    return new EmbeddedDatabase(dataDir, report.socketFolder, report.shared, run);
  }

  readonly stop = async (): Promise<void> => {
    this.stopping = true;
    await this.run.end();
  };

  private async keepRunning(giveUp: (reason: string) => void): Promise<void> {
    let failedStarts = 0;
    for (;;) {
      await this.run.exited;
      if (this.stopping) return;
      this.logger.error({ msg: 'The embedded database has stopped, and is being started again' });
      this.run = launch(this.dataDir, this.socketFolder);
      const report = await this.run.report;
      if ('shared' in report && !report.shared) {
        failedStarts = 0;
        continue;
      }
      // It failed, or a command has opened the folder meanwhile and has to finish first.
      await this.run.end();
      if ('error' in report && ++failedStarts === FAILED_STARTS_TO_GIVE_UP) {
        giveUp(report.error);
        return;
      }
      await sleep(SECOND);
    }
  }
}
