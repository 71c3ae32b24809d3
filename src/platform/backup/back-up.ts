import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ClientBase, escapeIdentifier } from 'pg';
import { SANDBOX_STATE_FILE } from '../config/config';
import { markInUse } from '../database/in-use';
import { whileOthersWait } from '../database/migrate';
import { withClient } from '../database/with-client';
import { nullIfAbsent } from '../files/null-if-absent';
import { storagePlace } from '../files/open-storage';
import { VERSION } from '../package-root';
import { StartupError } from '../startup-error';
import { inTransaction } from './connection';
import { holdFiles, releaseFiles } from './file-hold';
import {
  fileEntry,
  FORMAT,
  FORMAT_VERSION,
  JOBS,
  MANIFEST,
  type Manifest,
  SANDBOX_STATE,
  type TableContents,
  tableEntry,
} from './format';
import { schemaAfter } from './known-schemas';
import { readOwedJobs } from './owed-jobs';
import { readLines, readSequences } from './rows';
import { executedMigrations } from './schema';
import { Spool } from './spool';
import { type StoredSite, storedKeys } from './stored-site';
import { entryOf, type NewEntry, writeArchive } from './write-archive';

/** Gives the keys of the files that the site's rows can't do without. */
type FilesInUse = (client: ClientBase) => Promise<string[]>;

interface BackupReport {
  manifest: Manifest;
  files: number;
  /** In use, but already gone from the storage. */
  missing: string[];
}

export function backUp(site: StoredSite, file: string, inUse: FilesInUse): Promise<BackupReport> {
  return withClient(site.database, async (client) => {
    if (!site.database.embedded) await markInUse(client);
    const spool = await Spool.in(dirname(file));
    try {
      await holdFiles(client);
      // No instance may migrate between reading the migrations and reading the rows.
      const { manifest, needed } = await whileOthersWait(site.database, () =>
        takeSnapshot(site, client, spool, inUse),
      );
      const sandboxFile = join(site.config.dataDir, SANDBOX_STATE_FILE);
      const sandbox = await readFile(sandboxFile).catch(nullIfAbsent);
      const keys = await storedKeys(site.storage);
      if (needed.length > 0 && !needed.some((key) => keys.has(key))) {
        const place = storagePlace(site.config);
        const question = site.config.s3
          ? `Are S3_BUCKET and S3_PREFIX (${place}) those that the site uses?`
          : `Is DATA_DIR (${place}) the one that the site uses, or does it have an S3_BUCKET?`;
        throw new StartupError(`None of the site's files is in its storage. ${question}`);
      }

      async function* entries(): AsyncGenerator<NewEntry> {
        yield entryOf(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
        yield* spool.entries;
        if (sandbox) yield entryOf(SANDBOX_STATE, sandbox);
        for (const key of keys) {
          const entry = await storedFile(site, key);
          if (entry) yield entry;
          else keys.delete(key);
        }
        await releaseFiles(client);
      }
      await writeArchive(file, entries());
      return { manifest, files: keys.size, missing: needed.filter((key) => !keys.has(key)) };
    } finally {
      await spool.close();
    }
  });
}

/** On the embedded database, requests wait while this runs. */
async function takeSnapshot(
  { config }: StoredSite,
  client: ClientBase,
  spool: Spool,
  inUse: FilesInUse,
): Promise<{ manifest: Manifest; needed: string[] }> {
  const migrations = await executedMigrations(client);
  if (migrations.length === 0) {
    throw new StartupError('This database holds no site, so there is nothing to back up.');
  }
  const schema = await schemaAfter(config, client, migrations);
  const mode = 'isolation level repeatable read, read only';
  return inTransaction(client, { mode, end: 'commit' }, async () => {
    // Before the snapshot is taken: a table that was truncated after it would look empty.
    const names = schema.tables.map(({ name }) => escapeIdentifier(name));
    await client.query(`lock table ${names.join(', ')} in access share mode`);
    const createdAt = new Date().toISOString();
    const tables: TableContents[] = [];
    for (const { name, columns } of schema.tables) {
      const lines = readLines(client, escapeIdentifier(name), columns);
      const rows = await spool.add(tableEntry(name), lines);
      tables.push({ name, columns: columns.map((column) => column.name), rows });
    }
    await spool.add(JOBS, readOwedJobs(client));
    const manifest: Manifest = {
      format: FORMAT,
      formatVersion: FORMAT_VERSION,
      release: VERSION,
      createdAt,
      migrations,
      tables,
      // Sequences ignore snapshots. Read last, they are past every id in the rows.
      sequences: await readSequences(client, schema.sequences),
    };
    return { manifest, needed: await inUse(client) };
  });
}

/** Null if the file is gone, which happens if its deletion began before the backup did. */
async function storedFile({ storage }: StoredSite, key: string): Promise<NewEntry | null> {
  const size = await storage.size(key);
  if (size === null) return null;
  try {
    return { name: fileEntry(key), size, content: await storage.read(key) };
  } catch (error) {
    if ((await storage.size(key)) === null) return null;
    throw error;
  }
}
