import { randomUUID } from 'node:crypto';
import { type ClientBase, DatabaseError, escapeIdentifier } from 'pg';
import { migrationNames, migrationSql } from '../database/migration-files';
import { StartupError } from '../startup-error';
import { hasTable, inTransaction } from './connection';

export interface Column {
  name: string;
  type: string;
}

export interface Table {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: Column[];
}

type Kind = 'table' | 'sequence' | 'view' | 'materialized view' | 'routine' | 'type';

/** What a list of migrations makes. Anything else in the database is someone else's. */
export interface Schema {
  tables: Table[];
  sequences: string[];
  /** Oldest first. Names are ready for SQL, and a routine's has its argument types. */
  objects: { kind: Kind; name: string }[];
}

// As the ORM's migrator makes it.
const MIGRATIONS_TABLE = `create table migrations (
  id serial primary key, name varchar(255), executed_at timestamptz default current_timestamp)`;

// An extension's objects are not ours, and a type's constructors go with their type.
const OBJECTS = `
  with here as (select oid from pg_namespace where nspname = current_schema())
  select kind, name, sql from (
    select tableoid, oid, relname::text as name, quote_ident(relname) as sql,
      case relkind when 'S' then 'sequence' when 'v' then 'view' when 'm' then 'materialized view'
        when 'c' then 'type' else 'table' end as kind
    from pg_class where relnamespace = (table here) and relkind in ('r', 'p', 'S', 'v', 'm', 'c')
      and not relispartition
    union all
    select tableoid, oid, proname, oid::regprocedure::text, 'routine'
    from pg_proc where pronamespace = (table here)
    union all
    select tableoid, oid, typname, quote_ident(typname), 'type'
    from pg_type where typnamespace = (table here) and typtype in ('e', 'd', 'r')
  ) o
  where not exists (
    select from pg_depend d where (d.classid, d.objid) = (o.tableoid, o.oid)
      and (d.deptype = 'e' or d.deptype = 'i' and kind = 'routine'))
  order by oid`;

const DEPENDED_ON = '2BP01';

/** The migrations that the database has had. None if it has never held a site. */
export async function executedMigrations(client: ClientBase): Promise<string[]> {
  if (!(await hasTable(client, 'migrations'))) return [];
  const { rows } = await client.query<{ name: string }>(
    `select coalesce(to_jsonb(m) ->> 'name', '') as name from migrations m order by 1`,
  );
  const known = migrationNames();
  const unknown = rows.find(({ name }) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `This database was last used by a newer Drillbook, or by another program (migration ${JSON.stringify(unknown.name)}). Back it up with that release, or restore into an empty database or DATA_DIR.`,
    );
  }
  return rows.map(({ name }) => name);
}

/** Builds the tables as they were after these migrations, in the open transaction. */
export async function buildSchema(client: ClientBase, migrations: string[]): Promise<void> {
  await client.query(MIGRATIONS_TABLE);
  for (const name of migrations.toSorted()) await client.query(migrationSql(name));
}

/** Runs and records, in the open transaction, this release's migrations other than those given. */
export async function migrateOn(client: ClientBase, done: string[]): Promise<void> {
  for (const name of migrationNames().filter((it) => !done.includes(it))) {
    await client.query(migrationSql(name));
    await client.query('insert into migrations (name) values ($1)', [name]);
  }
}

/** Finds out what the migrations make by running them in an empty schema and undoing that. */
export function tryMigrations(client: ClientBase, migrations: string[]): Promise<Schema> {
  const scratch = `drillbook_trial_${randomUUID().replaceAll('-', '')}`;
  return inTransaction(client, { end: 'rollback' }, async () => {
    await client.query(`create schema ${scratch};
      select set_config('search_path', '${scratch}, ' || current_setting('search_path'), true)`);
    await buildSchema(client, migrations);
    const { rows } = await client.query<{ kind: Kind; name: string; sql: string }>(OBJECTS);
    const named = (kind: Kind): string[] =>
      rows.filter((row) => row.kind === kind).map(({ name }) => name);
    const tables: Table[] = [];
    for (const name of named('table')) tables.push({ name, columns: await columns(client, name) });
    const objects = rows.map(({ kind, sql }) => ({ kind, name: sql }));
    return { tables, sequences: named('sequence'), objects };
  });
}

async function columns(client: ClientBase, table: string): Promise<Column[]> {
  const { rows } = await client.query<Column>(
    `select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''
     order by attnum`,
    [escapeIdentifier(table)],
  );
  return rows;
}

/**
 * Drops the schema's objects in the open transaction. CASCADE would also drop other people's views
 * and foreign keys, so it isn't used. A drop that fails on a dependency is tried again later.
 */
export async function dropSchema(client: ClientBase, { objects }: Schema): Promise<void> {
  const tables = objects.filter(({ kind }) => kind === 'table').map(({ name }) => name);
  let left = [
    `drop table if exists ${tables.join(', ')}`,
    ...objects
      .filter(({ kind }) => kind !== 'table')
      .map(({ kind, name }) => `drop ${kind} if exists ${name}`),
  ];
  while (left.length > 0) {
    const blocked = new Map<string, DatabaseError>();
    for (const statement of left) {
      await client
        .query(`savepoint dropping; ${statement}; release dropping`)
        .catch(async (error: unknown) => {
          if (!(error instanceof DatabaseError) || error.code !== DEPENDED_ON) throw error;
          blocked.set(statement, error);
          await client.query('rollback to dropping; release dropping');
        });
    }
    if (blocked.size === left.length) {
      const [first] = blocked.values();
      throw new Error(`something else in the database depends on the site: ${first?.detail ?? ''}`);
    }
    left = [...blocked.keys()];
  }
}
