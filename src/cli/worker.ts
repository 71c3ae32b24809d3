import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import { FileStorage } from '../kernel/file-storage';
import { ConversionQueue } from '../modules/media';
import { loadConfig } from '../platform/config/load-config';
import { ConnectionWatch } from '../platform/database/connection-watch';
import { Database } from '../platform/database/database';
import { storagePlace } from '../platform/files/open-storage';
import { JobQueue } from '../platform/jobs/job-queue';
import { JsonLogger } from '../platform/logging/logger';
import { StartupError } from '../platform/startup-error';
import { INSTALL_FFMPEG } from './doctor/video';
import { withRuntime } from './runtime';
import type { Shell } from './shell';

/** Converts the site's videos until it is told to stop. It listens on no port. */
export async function work(shell: Shell): Promise<void> {
  const config = loadConfig(shell.env);
  if (!config.databaseUrl)
    throw new StartupError("A worker needs the site's PostgreSQL database. Set DATABASE_URL.");
  if (!config.ffmpeg) throw new StartupError(`A worker needs ffmpeg. ${INSTALL_FFMPEG}`);
  const logger = new JsonLogger(config.logLevel, shell.log);
  // The job queue marks jobs as done without waiting, which fails while the database is away.
  shell.on('unhandledRejection', (err) =>
    logger.error({ msg: 'Unhandled rejection', err }, 'process'),
  );

  await withRuntime(config, shell, async (runtime) => {
    const options = { logger, abortOnError: false };
    const app = await NestFactory.createApplicationContext(AppModule.register(runtime), options);
    try {
      await requireSitesFiles(app.get(Database), app.get(FileStorage), storagePlace(config));
      const signalled = new Promise<void>((done) => {
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) shell.on(signal, () => done());
      });
      app.get(ConnectionWatch).start(app.get(Database).pool);
      await app.get(JobQueue).startWorking(['video']);
      await app.get(ConversionQueue).wake();
      runtime.terminal.print(`Drillbook is converting the videos in ${storagePlace(config)}.`);
      await signalled;
    } finally {
      await app.close();
    }
  });
}

/** A worker that looked in the wrong place would mark every video as missing. */
async function requireSitesFiles(db: Database, storage: FileStorage, place: string): Promise<void> {
  const videos = await db.query<{ key: string }>('select key from videos limit 5');
  const sizes = await Promise.all(videos.map(({ key }) => storage.size(key)));
  if (videos.length > 0 && sizes.every((size) => size === null)) {
    throw new StartupError(
      `The site's videos are not in ${place}. Give the worker the site's S3 variables, or its DATA_DIR.`,
    );
  }
}
