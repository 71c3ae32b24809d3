import { existsSync, readFileSync } from 'node:fs';
import { eventually } from './waiting';

interface Embedded {
  /** A data folder with an empty database, to be copied. */
  template: string;
  /** A running database for each of Jest's workers. */
  workers: { dataDir: string; url: string }[];
}

/** What choose-database.mjs prepares for a run on the embedded database, once it is ready. */
export async function embeddedDatabases(): Promise<Embedded> {
  const file = process.env.TEST_PGLITE!;
  await eventually('the embedded databases', () => existsSync(file), 120_000);
  return JSON.parse(readFileSync(file, 'utf8'));
}
