import type { MikroORM } from '@mikro-orm/postgresql';
import type { ClientBase } from 'pg';
import { SECOND } from '../../kernel/clock';
import { StartupError } from '../startup-error';
import type { DatabaseServer } from './database-server';
import { migrationNames } from './migration-files';
import { withClient } from './with-client';

const START_LOCK = `hashtextextended('drillbook start', 0)`;

const STILL_WAITING = `Waiting for another Drillbook process to finish its start, backup or restore.
If there is none, a connection pooler still holds its lock: restart the pooler.
`;

/** Makes instances that start together take turns. The embedded database has only one. */
export async function whileOthersWait<T>(
  server: DatabaseServer,
  work: () => Promise<T>,
): Promise<T> {
  if (server.embedded) return work();
  const withLock = async (client: ClientBase): Promise<T> => {
    const notice = setTimeout(() => process.stderr.write(STILL_WAITING), 5 * SECOND);
    await client
      .query(`select pg_advisory_lock(${START_LOCK})`)
      .finally(() => clearTimeout(notice));
    return work();
  };
  return withClient(server, withLock);
}

export async function migrate(orm: MikroORM): Promise<void> {
  await orm.connect();
  const known = new Set(migrationNames());
  const executed = await orm.migrator.getExecutedMigrations();
  const unknown = executed.find(({ name }) => !known.has(name));
  if (unknown) {
    throw new StartupError(
      `This database was last used by a newer Drillbook (migration ${unknown.name}). Upgrade to open it.`,
    );
  }
  if (new Set(executed.map(({ name }) => name)).size < known.size) await orm.migrator.up();
}
