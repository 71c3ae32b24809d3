// A filled database and the built server on loopback, for the benchmarks to measure.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { freePort } from '../scripts/free-port.mjs';

export const SIZES = {
  usual: { drills: 1000, users: 10_000, downloads: 100_000 },
  large: { drills: 10_000, users: 100_000, downloads: 1_000_000 },
};

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
export const ADMIN = { email: 'bench@example.com', password: 'only on loopback' };

async function connect(url) {
  const client = new pg.Client({ connectionString: String(url) });
  await client.connect();
  return client;
}

/** Gets none of the caller's environment, so it can never reach a real Stripe or mail server. */
function drillbook(args, env) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return { child, exited: once(child, 'exit') };
}

async function fill(env, size) {
  console.log('Filling the database…');
  const started = performance.now();
  const options = Object.entries(SIZES[size]).flatMap(([name, count]) => [
    `--${name}`,
    String(count),
  ]);
  const [status] = await drillbook(['demo-data', ...options], env).exited;
  if (status !== 0) throw new Error('demo-data failed');
  console.log(`Filled in ${Math.round((performance.now() - started) / 1000)} s`);
}

async function whenReady(url, child) {
  while (child.exitCode === null && child.signalCode === null) {
    if ((await fetch(`${url}/api/health`).catch(() => null))?.ok) return;
    await sleep(200);
  }
  throw new Error('The server did not start');
}

/** The headers that use the sign-in which this answer gave. Cookies, unlike a token, outlast a long run. */
export async function cookiesOf(response) {
  const text = await response.text();
  if (!response.ok) throw new Error(`Signing in answered ${response.status}: ${text}`);
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  return { Cookie: cookies.join('; ') };
}

export async function signIn(url, account = ADMIN) {
  const response = await fetch(`${url}/api/auth/sign-in`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(account),
  });
  return cookiesOf(response);
}

/** Calls `work` with the running site. With `keptAs`, its database stays for the next run by that name. */
export async function withSite(serverUrl, { keptAs, size, env: serverEnv }, work) {
  const name = `drillbook_bench_${size}_${keptAs ?? randomBytes(4).toString('hex')}`;
  const databaseUrl = Object.assign(new URL(serverUrl), { pathname: `/${name}` });
  const env = { DATABASE_URL: String(databaseUrl), DATA_DIR: join(tmpdir(), name) };
  const undo = [];
  const cleanUp = async () => {
    while (undo.length > 0) await undo.pop()();
  };
  // Ctrl-C also stops the child processes, which fails the run and so leads to the clean-up.
  process.once('SIGINT', () => console.log('\nStopping…'));

  try {
    const server = await connect(serverUrl);
    undo.push(() => server.end());
    const found = await server.query('select from pg_database where datname = $1', [name]);
    if (found.rowCount === 0) await server.query(`create database ${name}`);
    if (!keptAs) {
      undo.push(() => rm(env.DATA_DIR, { recursive: true, force: true }));
      undo.push(() => server.query(`drop database ${name} with (force)`));
    }

    const db = await connect(databaseUrl);
    undo.push(() => db.end());
    const isFilled =
      (await db.query(`select from pg_tables where tablename = 'download_events'`)).rowCount > 0 &&
      (await db.query('select from download_events limit 1')).rowCount > 0;
    // Any other size is a new site, which has the starter library.
    if (!isFilled && size in SIZES) await fill(env, size);

    const PORT = String(await freePort());
    const url = `http://127.0.0.1:${PORT}`;
    const { child, exited } = drillbook(['serve'], {
      ...env,
      PORT,
      RATE_LIMIT: 'off',
      ...serverEnv,
      // As in `npm start`, the image and the systemd unit.
      MALLOC_MMAP_THRESHOLD_: '1048576',
      NODE_OPTIONS: '--max-semi-space-size=8',
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
    });
    undo.push(() => (child.kill(), exited));
    await whenReady(url, child);
    const adminHeaders = await signIn(url);
    return await work({
      url,
      adminHeaders,
      db,
      databaseUrl: env.DATABASE_URL,
      dataDir: env.DATA_DIR,
      pid: child.pid,
    });
  } finally {
    await cleanUp();
  }
}
