import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

async function onServer(url: string, statement: string) {
  const client = new Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder and an empty database, as the variables that point a site at them. */
export async function emptyStorage() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'drillbook-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  const server = process.env.TEST_DATABASE_URL;
  if (!server) {
    await cp(process.env.TEST_PGLITE_TEMPLATE!, DATA_DIR, { recursive: true });
    return { env: { DATA_DIR }, remove: removeFolder };
  }

  const name = `drillbook_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = name;
  const remove = async () => {
    await onServer(server, `drop database ${name} with (force)`);
    await removeFolder();
  };
  return { env: { DATA_DIR, DATABASE_URL: url.href }, remove };
}
