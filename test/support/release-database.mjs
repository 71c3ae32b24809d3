import { rm } from 'node:fs/promises';
import { Client } from 'pg';

/** The workers' templates, and the database of any site that a failed test left running. */
async function dropDatabases({ TEST_DATABASE_URL, TEST_DATABASE_PREFIX }) {
  const client = new Client(TEST_DATABASE_URL);
  await client.connect();
  try {
    const { rows } = await client.query('select datname from pg_database where datname ^@ $1', [
      TEST_DATABASE_PREFIX,
    ]);
    for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  } finally {
    await client.end();
  }
}

export default async function releaseDatabase() {
  if (process.env.TEST_DATABASE_URL) await dropDatabases(process.env);
  await Promise.all((await globalThis.testServers).map((server) => server.stop()));
  await rm(process.env.TEST_FOLDER, { recursive: true, force: true });
}
