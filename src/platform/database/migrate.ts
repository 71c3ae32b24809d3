import type { MikroORM } from '@mikro-orm/postgresql';
import type { ClientBase } from 'pg';
import { StartupError } from '../startup-error';
import type { DatabaseServer } from './database-server';
import { migrationNames } from './orm-options';
import { withClient } from './with-client';

/** Makes instances that start together take turns. The embedded database has only one. */
export async function whileOthersWait<T>(
  server: DatabaseServer,
  work: () => Promise<T>,
): Promise<T> {
  if (server.embedded) return work();
  const inTurn = async (client: ClientBase): Promise<T> => {
    await client.query(`select pg_advisory_lock(hashtextextended('drillbook start', 0))`);
    return work();
  };
  return withClient(server, inTurn, 10_000);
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
