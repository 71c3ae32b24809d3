import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type APIRequestContext, expect, request } from '@playwright/test';
import { freePort } from '../../../scripts/free-port.mjs';

export const ROOT = path.resolve(__dirname, '../../..');
export const OWNER = { email: 'owner@example.com', password: 'owner-password' };

export const JWT_SECRET = 'a secret that only the browser tests use';

export const SAMPLE_IDS = ['passing-triangle', 'finishing-on-the-move', '1v1-defending'];

/** Deletes the starter library but for the three samples, so that tests have a short list to work on. */
export async function keepOnlySamples(ownerApi: APIRequestContext) {
  const starters = await readdir(path.join(ROOT, 'samples/drills'));
  const data = { action: 'delete', ids: starters.filter((id) => !SAMPLE_IDS.includes(id)) };
  await expect(await ownerApi.post('/api/admin/drills/bulk', { data })).toBeOK();
}

/** Starts the built server on an empty embedded database. `settings` adds to its environment. */
export async function launchSite(settings: (url: string) => Record<string, string> = () => ({})) {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'drillbook-browser-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(process.execPath, ['dist/main.js'], {
    cwd: ROOT,
    // Nothing else is inherited, so a developer's database, mail or Stripe settings are never used.
    env: {
      PATH: process.env.PATH,
      TMPDIR: process.env.TMPDIR,
      WEB_DIR: process.env.WEB_DIR,
      PORT: String(port),
      DATA_DIR: dataDir,
      RATE_LIMIT: 'off',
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
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  const state = async () => {
    if (server.exitCode !== null || server.signalCode !== null) return 'exited';
    const response = await fetch(`${url}/api/health`).catch(() => null);
    return response?.ok ? 'ready' : 'starting';
  };
  try {
    await expect.poll(state, { timeout: 120_000, intervals: [250] }).not.toBe('starting');
    expect(await state()).toBe('ready');
  } catch (cause) {
    await stop();
    throw new Error(`The server did not start:\n${output}`, { cause });
  }
  return { url, stop };
}

/** Starts the site that the tests share, with the three samples, and returns the function that stops it. */
export default async function startServer() {
  const { url, stop } = await launchSite();
  const ownerApi = await request.newContext({ baseURL: url, extraHTTPHeaders: { origin: url } });
  await ownerApi.post('/api/auth/sign-in', { data: OWNER });
  await keepOnlySamples(ownerApi);
  await ownerApi.dispose();
  process.env.BROWSER_TEST_URL = url;
  return stop;
}
