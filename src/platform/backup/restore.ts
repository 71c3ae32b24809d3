import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { ClientBase } from 'pg';
import { claimSoleUse } from '../database/in-use';
import { whileOthersWait } from '../database/migrate';
import { withClient } from '../database/with-client';
import { reasonOf } from '../files/s3-clients';
import { StartupError } from '../startup-error';
import { inTransaction } from './connection';
import { damaged, JOBS, keyOf, SANDBOX_STATE, tableEntry } from './format';
import {
  beginJournal,
  type Journal,
  markRestored,
  settleJournal,
  stageSandboxState,
} from './journal';
import { schemaAfter } from './known-schemas';
import { prepareQueue, replaceJobs } from './owed-jobs';
import type { Archive } from './read-archive';
import { insertInto, setSequences, whileLoading, writeLines } from './rows';
import { buildSchema, dropSchema, executedMigrations, migrateOn, type Schema } from './schema';
import { type StoredSite, storedKeys } from './stored-site';

/**
 * Inspects the site that would be replaced, and throws to refuse the restore. Otherwise returns a
 * test for which stored files belong to that site.
 */
export type Consent = (client: ClientBase, present: Schema) => Promise<(key: string) => boolean>;

/** Replaces whatever site the database holds with the archive's, wholly or not at all. */
export function restore(
  site: StoredSite,
  archive: Archive,
  consent: Consent,
  beforeCommit: (client: ClientBase) => Promise<void>,
): Promise<void> {
  const { config, database, storage } = site;
  const inUse = new StartupError(
    'Drillbook is running on this database. Stop the server, and any other command, then restore.',
  );
  if (database.shared) throw inUse;

  return whileOthersWait(database, () =>
    withClient(database, async (client) => {
      if (!database.embedded && !(await claimSoleUse(client))) throw inUse;
      const migrations = await executedMigrations(client);
      const present = migrations.length > 0 ? await schemaAfter(config, client, migrations) : null;
      const isReplaced = present ? await consent(client, present) : () => false;
      const isSameRelease = isDeepStrictEqual(migrations, archive.manifest.migrations);
      const schema =
        present && isSameRelease
          ? present
          : await schemaAfter(config, client, archive.manifest.migrations);
      assertFits(archive, schema);

      const stored = await storedKeys(storage);
      const journal: Journal = {
        id: randomUUID(),
        added: [...archive.keys].filter((key) => !stored.has(key)),
        obsolete: [...stored].filter((key) => !archive.keys.has(key) && isReplaced(key)),
        sandboxIsObsolete: present !== null && !archive.hasSandboxState,
      };
      await prepareQueue(client);
      await beginJournal(config, journal);
      try {
        await inTransaction(client, { end: 'commit' }, async () => {
          // A first start that was cut off leaves the list of migrations and nothing else.
          if (present) await dropSchema(client, present);
          else await client.query('drop table if exists migrations');
          await buildSchema(client, archive.manifest.migrations);
          await whileLoading(client, schema, () => load(site, client, archive, schema));
          await setSequences(client, archive.manifest.sequences);
          await migrateOn(client, archive.manifest.migrations);
          await beforeCommit(client);
          await markRestored(client, journal);
        }).catch(explainFailure(client));
      } catch (error) {
        // If the database is away, the next command does this.
        await settleJournal(site, client).catch(() => undefined);
        throw error;
      }
      await settleJournal(site, client);
    }),
  );
}

/** The manifest must describe the very tables that its migrations make. */
function assertFits({ file, manifest }: Archive, schema: Schema): void {
  const made = new Map(schema.tables.map((it) => [it.name, it.columns.map(({ name }) => name)]));
  const held = new Map(manifest.tables.map(({ name, columns }) => [name, columns]));
  const sequences = new Set(manifest.sequences.map(({ name }) => name));
  if (!isDeepStrictEqual(made, held) || !isDeepStrictEqual(new Set(schema.sequences), sequences)) {
    throw damaged(file, 'its tables are not those that its migrations make');
  }
}

function load(
  { config, storage }: StoredSite,
  client: ClientBase,
  archive: Archive,
  schema: Schema,
): Promise<void> {
  return archive.forEachEntry(async (name, content) => {
    const key = keyOf(name);
    const table = schema.tables.find((it) => tableEntry(it.name) === name);
    // Overwriting is safe, because the content under a key never changes.
    if (key) await storage.put(key, Readable.from(content, { objectMode: false }));
    else if (name === JOBS) await replaceJobs(client, content);
    else if (name === SANDBOX_STATE) await stageSandboxState(config, content);
    else if (table) {
      const rows = await writeLines(client, insertInto(table), content);
      if (rows !== archive.manifest.tables.find((it) => it.name === table.name)?.rows) {
        throw damaged(archive.file, `${name} has not as many rows as its manifest says`);
      }
    }
  });
}

function explainFailure(client: ClientBase): (error: unknown) => Promise<never> {
  return async (error) => {
    // If the connection is lost, we can't tell whether the commit went through.
    const outcome = await client.query('select').then(
      () => 'and nothing was changed',
      () => 'as the database went away. Run it again',
    );
    throw new StartupError(`The restore failed, ${outcome}: ${reasonOf(error)}`);
  };
}
