// Picks the tests' database: TEST_DATABASE_URL, else a container where Docker answers, else PGlite.
import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, rename, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findMinio } from './find-minio.mjs';

function dockerAnswers() {
  return spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 10_000 }).status === 0;
}

/**
 * Creating a database takes seconds and copying one does not, so each worker runs a copy. The workers
 * load the application meanwhile, and learn of their databases from the file in TEST_PGLITE.
 */
async function startEmbedded(folder, count) {
  const { startDatabaseServer } = await import('../../dist/platform/database/database-server.js');
  const start = (dataDir) => startDatabaseServer({ dataDir, databaseUrl: null });
  const template = join(folder, 'empty');
  await (await start(template)).stop();
  const servers = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const dataDir = join(folder, `worker-${index + 1}`);
      await cp(template, dataDir, { recursive: true });
      return start(dataDir);
    }),
  );
  const workers = servers.map(({ dataDir, url }) => ({ dataDir, url }));
  const unfinished = `${process.env.TEST_PGLITE}.new`;
  await writeFile(unfinished, JSON.stringify({ template, workers }));
  await rename(unfinished, process.env.TEST_PGLITE);
  return servers;
}

export default async function chooseDatabase({ maxWorkers }) {
  const folder = await mkdtemp(join(tmpdir(), 'drillbook-tests-'));
  process.env.TEST_FOLDER = folder;
  process.env.TEST_DATABASE_PREFIX = `drillbook_test_${process.pid}_${Date.now()}_`;
  globalThis.testServers = [];

  if (process.env.TEST_DATABASE_URL) {
    console.log('\nTesting against the PostgreSQL in TEST_DATABASE_URL');
  } else if (dockerAnswers()) {
    console.log('\nTesting against PostgreSQL in a container');
    const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
    const container = await new PostgreSqlContainer('postgres:15-alpine').start();
    globalThis.testServers = [container];
    process.env.TEST_DATABASE_URL = container.getConnectionUri();
  } else {
    console.log('\nTesting against the embedded database');
    process.env.TEST_PGLITE = join(folder, 'embedded.json');
    globalThis.testServers = startEmbedded(folder, maxWorkers);
  }
  if (!findMinio()) {
    console.log('Skipping the tests that need S3: there is no minio on PATH or in MINIO_PATH');
  }
  if (!process.env.CI && spawnSync(process.env.FFMPEG_PATH ?? 'ffmpeg', ['-version']).error) {
    console.log(
      'Skipping the tests that convert videos: there is no ffmpeg on PATH or in FFMPEG_PATH',
    );
  }
  if (!process.env.TEST_DATABASE_URL) {
    console.log('Skipping the tests of two instances: they need TEST_DATABASE_URL or Docker');
  }
}
