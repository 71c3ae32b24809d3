import { setImmediate as breathe } from 'node:timers/promises';
import { escapeIdentifier } from 'pg';
import { columnOf } from '../../platform/database/columns';
import type { Database } from '../../platform/database/database';

const BATCH = 20_000;

/** Inserts in order. Fields are the columns in camel case. */
export async function insertRows(
  db: Database,
  table: string,
  rows: Iterable<object>,
): Promise<void> {
  const columns = await db.query<{ name: string; type: string }>(
    `select attname as name, format_type(atttypid, atttypmod) as type
     from pg_attribute where attrelid = $1::regclass`,
    [table],
  );
  const types = new Map(columns.map(({ name, type }) => [name, type]));
  const insert = async (batch: object[]): Promise<void> => {
    const fields = Object.keys(batch[0] ?? {}).filter((field) => types.has(columnOf(field)));
    if (fields.length === 0) return;
    const shape = fields.map((field) => `"${field}" ${types.get(columnOf(field)) ?? ''}`);
    await db.query(
      `insert into ${table} (${fields.map((field) => escapeIdentifier(columnOf(field))).join()})
       select * from json_to_recordset($1) as given (${shape.join()})`,
      [JSON.stringify(batch)],
    );
  };

  // The next batch is made while the database works on the last.
  let inserting = Promise.resolve();
  let batch: object[] = [];
  for (const row of rows) {
    if (batch.push(row) % 500 === 0) await breathe();
    if (batch.length < BATCH) continue;
    await inserting;
    inserting = insert(batch);
    // A failure is thrown where it is awaited.
    inserting.catch(() => undefined);
    batch = [];
  }
  await inserting;
  await insert(batch);
}
