import type { LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module';
import { GuestSearch, StarterLibrary } from './modules/catalog';
import { Admins } from './modules/identity';
import { ConversionQueue } from './modules/media';
import { GuestPages } from './modules/site';
import { ConnectionWatch } from './platform/database/connection-watch';
import { Database } from './platform/database/database';
import { whileOthersWait } from './platform/database/migrate';
import { configureHttp } from './platform/http/configure-http';
import { TunedExpressAdapter } from './platform/http/express-adapter';
import { SITE_LANES } from './platform/jobs/job-limits';
import { JobQueue } from './platform/jobs/job-queue';
import type { Runtime } from './platform/platform.module';
import { StartupError } from './platform/startup-error';

export interface RunningSite {
  app: NestExpressApplication;
  /** Null once the site has an admin. */
  setupLink: string | null;
}

/** Migrates, prepares a new site, listens and starts working on jobs. `app.close()` undoes it. */
export async function startSite(runtime: Runtime, logger: LoggerService): Promise<RunningSite> {
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.register(runtime),
    new TunedExpressAdapter(),
    {
      logger,
      bodyParser: false,
      abortOnError: false,
    },
  );
  try {
    configureHttp(app, {
      keptPages: app.get(GuestPages).answer,
      search: app.get(GuestSearch).answer,
    });
    await app.init();
    // One instance at a time, or each would store its own copy of the samples' videos.
    await whileOthersWait(runtime.database, async () => {
      await app.get(StarterLibrary).installOnce(runtime.config);
      await app.get(StarterLibrary).catchUp(runtime.config);
    });
    const setupLink = await app.get(Admins).ensureFirst();
    const { host, port, ffmpeg, leavesVideosToWorker } = runtime.config;
    await app.listen(port, host).catch((error: unknown) => {
      throw new StartupError(
        `Can't listen on ${host}:${port}. Set another PORT or HOST. (${(error as Error).message})`,
      );
    });
    app.get(ConnectionWatch).start(app.get(Database).pool);
    const converts = ffmpeg !== null && !leavesVideosToWorker;
    await app.get(JobQueue).startWorking(converts ? [...SITE_LANES, 'video'] : SITE_LANES);
    await app.get(ConversionQueue).wake();
    return { app, setupLink };
  } catch (error) {
    await app.close();
    throw error;
  }
}
