// Copies a small database's rows into memory, and puts them back.
import type { ClientBase } from 'pg';

export interface Snapshot {
  shape: string;
  tables: string[];
  /** The statements that put every row and sequence back, once the tables are empty. */
  restore: string;
}

/** Changes whenever a table, column, constraint, trigger or function does. */
const SHAPE = `select count(*) || ' ' || sum(xmin::text::bigint) as shape from (
  select xmin from pg_attribute union all select xmin from pg_constraint
  union all select xmin from pg_trigger union all select xmin from pg_proc) versions`;

const TABLES = `select attrelid::regclass::text as name, string_agg(quote_ident(attname), ',') as columns
  from pg_attribute join pg_class on pg_class.oid = attrelid
  where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'pgboss')
    and attnum > 0 and not attisdropped and attgenerated = ''
  group by attrelid`;

const SEQUENCES = `select format('select setval(%L, %s, %L)', schemaname || '.' || sequencename,
  coalesce(last_value, start_value), last_value is not null) as statement from pg_sequences`;

/** Deleted rows still take up room, which every later scan would have to read. */
const GROWN = `select from unnest($1::regclass[]) name where pg_relation_size(name) > 200000`;

const shapeOf = async (client: ClientBase) => (await client.query(SHAPE)).rows[0].shape;

export async function takeSnapshot(client: ClientBase): Promise<Snapshot> {
  const tables = (await client.query(TABLES)).rows;
  const statements = (await client.query(SEQUENCES)).rows.map(({ statement }) => statement);
  for (const { name, columns } of tables) {
    const [{ rows }] = (await client.query(`select array_agg(it)::text as rows from ${name} it`))
      .rows;
    if (rows === null) continue;
    statements.push(`insert into ${name} (${columns}) overriding system value
      select ${columns} from unnest(${client.escapeLiteral(rows)}::${name}[])`);
  }
  const names = tables.map(({ name }) => name);
  return { shape: await shapeOf(client), tables: names, restore: statements.join(';') };
}

/** Resolves to false, and restores nothing, if a test has changed the schema since. */
export async function restoreSnapshot(client: ClientBase, { shape, tables, restore }: Snapshot) {
  if ((await shapeOf(client)) !== shape) return false;
  // Truncating makes new files for every table and index, which takes far longer than deleting.
  const hasGrown = (await client.query(GROWN, [tables])).rows.length > 0;
  const empty = hasGrown
    ? `truncate ${tables.join()}`
    : tables.map((name) => `delete from ${name}`).join(';');
  // The setting switches off triggers and foreign keys, until the last of these statements.
  await client.query(`set local session_replication_role = replica; ${empty}; ${restore}`);
  return true;
}

export async function dropEverything(client: ClientBase) {
  await client.query('drop schema if exists pgboss, public cascade; create schema public');
}
