// Picks the tests' database: TEST_DATABASE_URL, else a container where Docker answers, else PGlite.
import { spawnSync } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findMinio } from './find-minio.mjs';

function dockerAnswers() {
  return spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 10_000 }).status === 0;
}

export default async function chooseDatabase() {
  if (process.env.TEST_DATABASE_URL) {
    console.log('\nTesting against the PostgreSQL in TEST_DATABASE_URL');
  } else if (dockerAnswers()) {
    console.log('\nTesting against PostgreSQL in a container');
    const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
    globalThis.testContainer = await new PostgreSqlContainer('postgres:15-alpine').start();
    process.env.TEST_DATABASE_URL = globalThis.testContainer.getConnectionUri();
  } else {
    console.log('\nTesting against the embedded database');
    // Creating a database takes seconds and copying one does not, so each site starts from a copy.
    const dataDir = await mkdtemp(join(tmpdir(), 'drillbook-template-'));
    const { startDatabaseServer } = await import('../../dist/platform/database/database-server.js');
    await (await startDatabaseServer({ dataDir, databaseUrl: null })).stop();
    process.env.TEST_PGLITE_TEMPLATE = dataDir;
  }
  if (!findMinio()) {
    console.log('Skipping the tests that need S3: there is no minio on PATH or in MINIO_PATH');
  }
  if (!process.env.TEST_DATABASE_URL) {
    console.log('Skipping the tests of two instances: they need TEST_DATABASE_URL or Docker');
  }
}
