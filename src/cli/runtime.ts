import { settleKilledRestore } from '../platform/backup/journal';
import type { Config } from '../platform/config/config';
import { startDatabaseServer } from '../platform/database/database-server';
import { openStorage } from '../platform/files/open-storage';
import type { Runtime } from '../platform/platform.module';
import { print, type Shell } from './shell';

/** Runs the work with the database up, and stops the embedded one afterwards. */
export async function withRuntime<T>(
  config: Config,
  shell: Shell,
  work: (runtime: Runtime) => Promise<T>,
): Promise<T> {
  const database = await (shell.startDatabase ?? startDatabaseServer)(config);
  try {
    await settleKilledRestore({ config, database, storage: openStorage(config) });
    return await work({
      config,
      database,
      clock: { now: () => new Date() },
      terminal: { print: (text) => print(shell, text) },
    });
  } finally {
    await database.stop();
  }
}
