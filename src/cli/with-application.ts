import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import type { Config } from '../platform/config/config';
import { withRuntime } from './runtime';
import type { Shell } from './shell';

/** Runs a command against the site's data, whether or not the server is running. */
export function withApplication<T>(
  config: Config,
  shell: Shell,
  work: (app: INestApplicationContext) => Promise<T>,
): Promise<T> {
  return withRuntime(config, shell, async (runtime) => {
    const options = { logger: false, abortOnError: false } as const;
    const app = await NestFactory.createApplicationContext(AppModule.register(runtime), options);
    try {
      return await work(app);
    } finally {
      await app.close();
    }
  });
}
