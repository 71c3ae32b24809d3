import type { ClientBase } from 'pg';

// Local, because the embedded database's session is shared with the server. The first group makes
// each value's text exact and the same on every server; the second lifts limits that a host may set.
const SETTINGS = `
  set local datestyle = 'ISO, YMD'; set local timezone = 'UTC'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 3; set local bytea_output = 'hex';
  set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
  set local row_security = off`;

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
