import type { Server } from 'node:http';
import { SECOND } from '../kernel/clock';
import type { Config } from '../platform/config/config';
import { loadConfig } from '../platform/config/load-config';
import { storagePlace } from '../platform/files/open-storage';
import { LocalTools } from '../platform/local-tools/local-tools';
import { JsonLogger } from '../platform/logging/logger';
import { StartupError } from '../platform/startup-error';
import { type RunningSite, startSite } from '../server';
import { withRuntime } from './runtime';
import type { Shell } from './shell';

// Longer than a proxy keeps an idle connection, or it would send a request just as ours closes.
const KEEP_ALIVE = 130 * SECOND;
const TIME_TO_FINISH = 15 * SECOND;
const TIME_TO_EXIT = 25 * SECOND;

export async function serve(shell: Shell): Promise<void> {
  const config = loadConfig(shell.env);
  const logger = new JsonLogger(config.logLevel, shell.log);
  // The job queue marks jobs as done without waiting, which fails while the database is away.
  shell.on('unhandledRejection', (err) =>
    logger.error({ msg: 'Unhandled rejection', err }, 'process'),
  );

  await withRuntime(config, shell, async (runtime) => {
    if (runtime.database.shared) {
      throw new StartupError(
        `Another Drillbook is using ${config.dataDir}. Stop it, or set another DATA_DIR.`,
      );
    }
    const site = await startSite(runtime, logger);
    site.app.getHttpServer().keepAliveTimeout = KEEP_ALIVE;
    // npm passes Ctrl-C on although the terminal has sent it too, so a repeat must not be fatal.
    const signalled = new Promise<null>((done) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) shell.on(signal, () => done(null));
    });
    logger.log({ msg: 'Listening', url: config.siteUrl, localMode: config.localMode }, 'process');
    for (const msg of warnings(config)) logger.warn({ msg }, 'config');
    runtime.terminal.print(greeting(config, site));

    const fault = await Promise.race([signalled, runtime.database.lost]);
    if (fault !== null) {
      throw new StartupError(`The embedded database stopped and did not start again: ${fault}`);
    }
    // A connection to a service that has stopped answering may never close.
    setTimeout(() => {
      logger.warn({ msg: 'Stopped without waiting any longer' }, 'process');
      shell.exit(1);
    }, TIME_TO_EXIT).unref();
    await finish(site);
  });
}

/** Lets requests in flight finish, but not for ever: a paused video keeps its connection open. */
async function finish({ app }: RunningSite): Promise<void> {
  const server: Server = app.getHttpServer();
  // A proxy that kept reusing its connection would otherwise have a request cut off in the end.
  server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'));
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const cutOff = setTimeout(() => server.closeAllConnections(), TIME_TO_FINISH);
  await app.close();
  clearInterval(idle);
  clearTimeout(cutOff);
}

function greeting(config: Config, { app, setupLink }: RunningSite): string {
  const tools = app.get(LocalTools);
  const lines: [string, string | null][] = [
    ['Drillbook is running at', config.siteUrl],
    ['To become its admin, open', setupLink],
    ['Local mailbox:', tools.urlOf('mailbox')],
    ['Billing sandbox:', tools.urlOf('billing')],
    ['Its data is in', config.databaseUrl ? `PostgreSQL and ${config.dataDir}` : config.dataDir],
    ['Its files are in', config.s3 && storagePlace(config)],
  ];
  return `\n${lines.flatMap(([label, value]) => (value ? `  ${label} ${value}\n` : [])).join('')}`;
}

function warnings(config: Config): string[] {
  const { localMode, smtp, stripe, databaseUrl, ffmpeg, leavesVideosToWorker } = config;
  const checks: [boolean, string][] = [
    [
      !localMode && !smtp,
      'SMTP_URL is not set: mail waits in the queue, so nobody can verify an address.',
    ],
    [
      !localMode && !stripe,
      'STRIPE_SECRET_KEY is not set: checkout says that billing is not set up.',
    ],
    [
      stripe?.webhookSecret === null,
      'STRIPE_WEBHOOK_SECRET is not set: cancellations are noticed only by the nightly sync.',
    ],
    [
      !localMode && stripe !== null && !databaseUrl,
      'The embedded database can lose recent writes in a power cut. A site that takes money should set DATABASE_URL.',
    ],
    [
      !ffmpeg && !leavesVideosToWorker,
      'There is no ffmpeg on PATH or in FFMPEG_PATH: videos are served as they were uploaded, with their metadata.',
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, message]) => message);
}
