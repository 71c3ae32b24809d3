// Rows travel as lines of JSON: an array of each value's text as PostgreSQL writes it, or null.
// No value is ever parsed in JavaScript, so none can be rounded or reordered.
import { type ClientBase, escapeIdentifier } from 'pg';
import type { SequenceState } from './format';
import type { Column, Schema, Table } from './schema';

const BATCH_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

/** Reads a table or subquery in batches of lines, within the open transaction. */
export async function* readLines(
  client: ClientBase,
  source: string,
  columns: Column[],
): AsyncGenerator<string[]> {
  const values = columns.map(({ name }) => `${escapeIdentifier(name)}::text`).join(', ');
  await client.query(
    `declare backup_rows no scroll cursor for select to_json(array[${values}])::text as line from ${source}`,
  );
  for (let count = 20; ;) {
    const { rows } = await client.query<{ line: string }>(`fetch ${count} from backup_rows`);
    const lines = rows.map(({ line }) => line);
    if (lines.length > 0) yield lines;
    if (lines.length < count) break;
    const bytes = lines.reduce((sum, line) => sum + line.length, 0);
    count = Math.min(count * 4, Math.ceil((count * BATCH_BYTES) / bytes));
  }
  await client.query('close backup_rows');
}

/** A query that turns the batch in `$1` back into typed rows. */
export function selectBatch(columns: Column[]): string {
  const values = columns.map(
    ({ name, type }, at) => `(line ->> ${at})::${type} as ${escapeIdentifier(name)}`,
  );
  return `select ${values.join(', ')} from jsonb_array_elements($1::jsonb) line`;
}

/** Runs the statement for each batch of lines, and resolves to the number of rows it wrote. */
export async function writeLines(
  client: ClientBase,
  statement: string,
  content: AsyncIterable<Buffer>,
): Promise<number> {
  let rows = 0;
  let waiting: Buffer[] = [];
  let size = 0;
  const write = async (): Promise<void> => {
    const lines = Buffer.concat(waiting).toString().trimEnd();
    rows += (await client.query(statement, [`[${lines.replaceAll('\n', ',')}]`])).rowCount ?? 0;
  };
  for await (const chunk of content) {
    size += chunk.length;
    const end = size < BATCH_BYTES ? -1 : chunk.lastIndexOf(NEWLINE);
    waiting.push(end < 0 ? chunk : chunk.subarray(0, end));
    if (end < 0) continue;
    await write();
    waiting = [chunk.subarray(end + 1)];
    size = chunk.length - end - 1;
  }
  if (size > 0) await write();
  return rows;
}

export function insertInto({ name, columns }: Table): string {
  const names = columns.map((column) => escapeIdentifier(column.name)).join(', ');
  return `insert into ${escapeIdentifier(name)} (${names}) overriding system value ${selectBatch(columns)}`;
}

export async function readSequences(client: ClientBase, names: string[]): Promise<SequenceState[]> {
  const states: SequenceState[] = [];
  for (const name of names) {
    const { rows } = await client.query<SequenceState>(
      `select $1::text as name, last_value::text as "lastValue", is_called as "isCalled"
       from ${escapeIdentifier(name)}`,
      [name],
    );
    states.push(...rows);
  }
  return states;
}

export async function setSequences(client: ClientBase, states: SequenceState[]): Promise<void> {
  for (const { name, lastValue, isCalled } of states) {
    await client.query('select setval($1, $2, $3)', [escapeIdentifier(name), lastValue, isCalled]);
  }
}

/**
 * Empties new tables of the rows that migrations put in, and lets `load` fill them in any order.
 * Triggers are off meanwhile, because the rollups that they keep are in the backup too. Foreign keys
 * are dropped and added again, which checks them all and takes no more than owning the tables.
 */
export async function whileLoading(
  client: ClientBase,
  { tables, objects }: Schema,
  load: () => Promise<void>,
): Promise<void> {
  const names = tables.map(({ name }) => escapeIdentifier(name));
  const { rows: switches } = await client.query<{ off: string; on: string }>(
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as off,
       format('alter table %s add constraint %I %s',
         conrelid::regclass, conname, pg_get_constraintdef(oid)) as on
     from pg_constraint where contype = 'f' and conparentid = 0 and conrelid = any($1::regclass[])
     union all
     select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
       format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
     from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid = any($1::regclass[])`,
    [names],
  );
  for (const { off } of switches) await client.query(off);
  // The tables are all but empty, and truncating would make new files for each and for its indexes.
  await client.query(names.map((name) => `delete from ${name}`).join(';'));
  await load();
  await client.query(`analyze ${names.join(', ')}`);
  for (const { on } of switches) await client.query(on);
  for (const { kind, name } of objects) {
    if (kind === 'materialized view') await client.query(`refresh materialized view ${name}`);
  }
}
