import type { MikroORM } from '@mikro-orm/postgresql';
import { Client } from 'pg';
import { StartupError } from '../startup-error';
import type { DatabaseServer } from './database-server';
import { migrationNames } from './orm-options';

/** Makes instances that start together take turns. The embedded database has only one. */
export async function whileOthersWait<T>(
  server: DatabaseServer,
  work: () => Promise<T>,
): Promise<T> {
  if (server.embedded) return work();
  const client = new Client({ connectionString: server.url, connectionTimeoutMillis: 10_000 });
  // If the database goes away, the work fails and says so.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(
      `The database in DATABASE_URL can't be reached: ${message || String(code)}`,
    );
  });
  try {
    await client.query(`select pg_advisory_lock(hashtextextended('drillbook start', 0))`);
    return await work();
  } finally {
    await client.end();
  }
}

export async function migrate(orm: MikroORM): Promise<void> {
  await orm.connect();
  const known = new Set(migrationNames());
  const unknown = (await orm.migrator.getExecutedMigrations()).find(({ name }) => !known.has(name));
  if (unknown) {
    throw new StartupError(
      `This database was last used by a newer Drillbook (migration ${unknown.name}). Upgrade to open it.`,
    );
  }
  await orm.migrator.up();
}
