import { Client, type ClientBase } from 'pg';
import type { DatabaseServer } from '../database/database-server';
import { StartupError } from '../startup-error';

// Local, because the embedded database's session is shared with the server. The first group makes
// each value's text exact and the same on every server; the second lifts limits that a host may set.
const SETTINGS = `
  set local datestyle = 'ISO, YMD'; set local timezone = 'UTC'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 3; set local bytea_output = 'hex';
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
  set local row_security = off`;

/** A connection apart from the application, whose start would migrate the database. */
export async function withClient<T>(
  server: DatabaseServer,
  work: (client: ClientBase) => Promise<T>,
): Promise<T> {
  const client = new Client({ connectionString: server.url, connectionTimeoutMillis: 60_000 });
  // A connection that breaks while idle fails its next statement.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    const which = server.embedded ? 'The embedded database' : 'The database in DATABASE_URL';
    throw new StartupError(`${which} can't be reached: ${message || String(code)}`);
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function inTransaction<T>(
  client: ClientBase,
  { mode = '', end }: { mode?: string; end: 'commit' | 'rollback' },
  work: () => Promise<T>,
): Promise<T> {
  try {
    await client.query(`begin ${mode}; ${SETTINGS}`);
    const result = await work();
    await client.query(end);
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => undefined);
    throw error;
  }
}

export async function hasTable(client: ClientBase, name: string): Promise<boolean> {
  return (await client.query('select where to_regclass($1) is not null', [name])).rowCount === 1;
}
