// Trying the migrations out takes about a second on the embedded database, while requests wait. The
// same migrations always make the same schema, so each answer is noted in the data folder.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ClientBase } from 'pg';
import type { Config } from '../config/config';
import { migrationSql } from '../database/migration-files';
import { VERSION } from '../package-root';
import { type Schema, tryMigrations } from './schema';

export const SCHEMAS_FOLDER = 'schemas';

/** What these migrations make. A note that can't be read or written only costs the time it would save. */
export async function schemaAfter(
  { dataDir }: Config,
  client: ClientBase,
  migrations: string[],
): Promise<Schema> {
  const digest = createHash('sha256')
    .update(JSON.stringify([VERSION, migrations.toSorted().map(migrationSql)]))
    .digest('hex');
  const file = join(dataDir, SCHEMAS_FOLDER, `${digest}.json`);
  const known = await readNote(file).catch(() => null);
  if (known) return known;
  const schema = await tryMigrations(client, migrations);
  await writeNote(file, schema).catch(() => undefined);
  return schema;
}

async function readNote(file: string): Promise<Schema> {
  return JSON.parse(await readFile(file, 'utf8')) as Schema;
}

async function writeNote(file: string, schema: Schema): Promise<void> {
  const unfinished = `${file}.${randomUUID()}.part`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(unfinished, JSON.stringify(schema), { flush: true });
  await rename(unfinished, file);
}
