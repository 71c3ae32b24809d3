import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from 'pg';
import { hasTable } from '../../platform/backup/connection';
import { connectionAdvice } from '../../platform/database/connection-advice';
import { startDatabaseServer } from '../../platform/database/database-server';
import { DATABASE_IDENTITY } from '../../platform/database/identity';
import { migrationNames } from '../../platform/database/migration-files';
import { isBehindTransactionPooler, TRANSACTION_POOLER } from '../../platform/database/pooler';
import { connectTo } from '../../platform/database/with-client';
import { filesInUse } from '../files-in-use';
import { isAnotherUsersFolder } from './data-folder';
import { type Examination, type Finding, ok, problem, skipped, warning } from './finding';

const OLDEST_MAJOR = 15;
const MOVE = 'docs/backup.md tells how to make one and move the site there.';

interface DatabaseFacts {
  major: number;
  encoding: string;
  isReadOnly: boolean;
  hasExtension: boolean;
  offersExtension: boolean;
  mayExtend: boolean;
  mayCreateTables: boolean;
}

const FACTS = `select
  current_setting('server_version_num')::int / 10000 as major,
  current_setting('server_encoding') as encoding,
  current_setting('transaction_read_only')::boolean as "isReadOnly",
  exists (select from pg_extension where extname = 'pg_trgm') as "hasExtension",
  exists (select from pg_available_extensions where name = 'pg_trgm') as "offersExtension",
  has_database_privilege(current_database(), 'create') as "mayExtend",
  coalesce(has_schema_privilege(current_schema(), 'create'), false) as "mayCreateTables"`;

export function* judgeServer(facts: DatabaseFacts): Iterable<Finding> {
  const { major, encoding, hasExtension } = facts;
  yield major >= OLDEST_MAJOR
    ? ok(`PostgreSQL ${major} answers.`)
    : problem(`PostgreSQL ${major} is too old.`, `Use PostgreSQL ${OLDEST_MAJOR} or later.`);
  yield encoding === 'UTF8'
    ? ok('It is in UTF-8.')
    : problem(`Its encoding is ${encoding}.`, `Use a UTF-8 database: ${MOVE}`);
  if (facts.isReadOnly) {
    yield problem('It is read-only.', 'Point DATABASE_URL at the primary server, not a replica.');
  }
  if (!facts.mayCreateTables || !(hasExtension || facts.mayExtend)) {
    yield problem(
      'The user may not create the tables or the pg_trgm extension.',
      'As a superuser, run: alter database <name> owner to <user>',
    );
  }
  if (hasExtension) yield ok('The pg_trgm extension is installed.');
  else if (facts.offersExtension) yield ok('The pg_trgm extension is available.');
  else yield problem('The server lacks pg_trgm.', "Install PostgreSQL's contrib package.");
}

async function judgeSchema(client: Client): Promise<Finding> {
  const { rows } = (await hasTable(client, 'migrations'))
    ? await client.query<{ name: string }>('select name from migrations')
    : { rows: [] };
  const known = migrationNames();
  const unknown = rows.find(({ name }) => !known.includes(name));
  const pending = known.filter((name) => !rows.some((row) => row.name === name));
  if (unknown) {
    return problem(
      `It was last used by a newer Drillbook (migration ${unknown.name}).`,
      'Install that release again, or restore an earlier backup into an empty database.',
    );
  }
  if (rows.length === 0) return ok('It holds no site yet. The first start makes the tables.');
  if (pending.length === 0) return ok('Its schema is up to date.');
  return warning(
    `Migrations are pending: ${pending.join(', ')}.`,
    'Run "drillbook backup", then restart the site, which applies them.',
  );
}

async function* inspect(url: string, examination: Examination): AsyncIterable<Finding> {
  let client: Client;
  try {
    client = await connectTo(url);
  } catch (error) {
    yield problem(`It can't be reached: ${examination.reason(error)}`, connectionAdvice(error));
    return;
  }
  try {
    for (const facts of (await client.query<DatabaseFacts>(FACTS)).rows) yield* judgeServer(facts);
    if (examination.config.databaseUrl && (await isBehindTransactionPooler(url)))
      yield problem(TRANSACTION_POOLER.cause, TRANSACTION_POOLER.advice);
    const { rows } = await client.query<{ id: string }>(DATABASE_IDENTITY);
    examination.databaseIdentity = rows[0]?.id;
    yield await judgeSchema(client);
    if (await hasTable(client, 'uploads')) examination.filesInUse = await filesInUse(client);
  } finally {
    await client.end();
  }
}

/** Never through the application, whose start would migrate. */
export async function* checkDatabase(examination: Examination): AsyncIterable<Finding> {
  const { config } = examination;
  if (config.databaseUrl) {
    yield* inspect(config.databaseUrl, examination);
    return;
  }
  if (!config.localMode) {
    yield warning(
      'The embedded database can lose recent writes in a power cut.',
      `Set DATABASE_URL to a PostgreSQL database before you take money: ${MOVE}`,
    );
  }
  if (!existsSync(join(config.dataDir, 'database'))) {
    yield warning(
      `There is no site in ${config.dataDir} yet.`,
      'The first start makes one. If you have a site, set DATA_DIR and DATABASE_URL as it has them.',
    );
  } else if (isAnotherUsersFolder(config)) {
    yield skipped("The embedded database is another user's, and was not opened.");
  } else {
    const server = await startDatabaseServer(config);
    try {
      yield ok(`The embedded database ${server.shared ? 'is in use by the site' : 'opens'}.`);
      yield* inspect(server.url, examination);
    } finally {
      await server.stop();
    }
  }
}
