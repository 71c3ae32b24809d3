import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type APIRequestContext, expect } from '@playwright/test';
import { Client } from 'pg';
import { V8_FLAGS } from '../../support/v8-flags';
import { freePort } from '../../support/waiting';

export const ROOT = path.resolve(__dirname, '../../..');
export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

const JWT_SECRET = 'a secret that only the browser tests use';

export const SAMPLE_IDS = ['passing-triangle', 'finishing-on-the-move', '1v1-defending'];

/** Deletes the starter library but for the three samples, so that tests have a short list to work on. */
export async function keepOnlySamples(ownerApi: APIRequestContext) {
  const starters = await readdir(path.join(ROOT, 'samples/drills'));
  const ids = starters.filter((id) => !SAMPLE_IDS.includes(id));
  // A bulk action takes at most 100 drills.
  while (ids.length > 0) {
    const data = { action: 'delete', ids: ids.splice(0, 100) };
    await expect(await ownerApi.post('/api/admin/drills/bulk', { data })).toBeOK();
  }
}

/** An empty database on that PostgreSQL server. */
async function createDatabase(server: string) {
  const run = async (statement: string) => {
    const client = new Client(server);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  const name = `drillbook_test_${randomUUID().replaceAll('-', '')}`;
  await run(`create database ${name}`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    drop: () => run(`drop database ${name} with (force)`),
  };
}

/**
 * Starts the built server on an empty database: on the PostgreSQL in TEST_DATABASE_URL, or else the
 * embedded one. `settings` adds to its environment.
 */
export async function launchSite(
  settings: (url: string) => Record<string, string> = () => ({}),
  { embedded = false } = {},
) {
  const postgres = embedded ? undefined : process.env.TEST_DATABASE_URL;
  const database = postgres ? await createDatabase(postgres) : undefined;
  const dataDir = await mkdtemp(path.join(tmpdir(), 'drillbook-browser-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(process.execPath, [...V8_FLAGS, 'dist/main.js'], {
    cwd: ROOT,
    // Nothing else is inherited, so a developer's database, mail or Stripe settings are never used.
    env: {
      PATH: process.env.PATH,
      TMPDIR: process.env.TMPDIR,
      WEB_DIR: process.env.WEB_DIR,
      PORT: String(port),
      DATA_DIR: dataDir,
      DATABASE_URL: database?.url,
      RATE_LIMIT: 'off',
      // A test that needs conversion gives `WITH_FFMPEG`.
      FFMPEG_PATH: 'none',
      JWT_SECRET,
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      ...settings(url),
    },
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const exited = once(server, 'exit');

  async function stop() {
    server.kill('SIGTERM');
    await exited;
    await database?.drop();
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  const state = () => {
    if (server.exitCode !== null || server.signalCode !== null) return 'exited';
    return output.includes('Drillbook is running at') ? 'ready' : 'starting';
  };
  try {
    await expect.poll(state, { timeout: 120_000, intervals: [50] }).not.toBe('starting');
    expect(state()).toBe('ready');
  } catch (cause) {
    await stop();
    throw new Error(`The server did not start:\n${output}`, { cause });
  }
  return { url, stop };
}
