// Installs Drillbook as an owner would, away from the checkout, and uses it.
// From a tarball of the working tree, or with --git from the last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from './free-port.mjs';

const MINUTE = 60_000;
const ADMIN = { email: 'owner@example.com', password: 'owner-password' };

const checkout = dirname(dirname(fileURLToPath(import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), 'drillbook-package-'));
const prefix = join(scratch, 'prefix');
const home = join(scratch, 'home');

async function step(name, work) {
  const started = performance.now();
  const result = await work();
  console.log(`${name} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
  return result;
}

function npm(cwd, ...args) {
  return execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    // A package that Swagger brings would report the installation to its maker.
    env: { ...process.env, SCARF_ANALYTICS: 'false' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 30 * MINUTE,
  });
}

function pack() {
  const printed = npm(checkout, 'pack', '--pack-destination', scratch);
  return join(scratch, printed.trim().split('\n').at(-1));
}

function install(...what) {
  const quickly = ['--prefer-offline', '--no-audit', '--no-fund'];
  npm(home, 'install', '--global', '--prefix', prefix, ...quickly, ...what);
}

async function greeting(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.includes('Drillbook is running')) return void server.stdout.resume();
    if (line.includes('"level":"error"')) console.error(line);
  }
  assert.fail('The server ended before it was ready.');
}

async function useSite(origin) {
  let headers = { 'Content-Type': 'application/json' };
  async function ask(path, type, body) {
    const sending = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(origin + path, { headers, ...sending });
    assert.equal(response.status, 200, `${path} answered ${response.status}`);
    assert.match(response.headers.get('Content-Type'), type, path);
    return type.test('json') ? response.json() : Buffer.from(await response.arrayBuffer());
  }

  await step('The app shell, its script, the service worker and the icons', async () => {
    const shell = String(await ask('/', /html/));
    await ask(/"(\/assets\/[^"]+\.js)"/.exec(shell)[1], /javascript/);
    await ask('/service-worker.js', /javascript/);
    for (const { src } of (await ask('/manifest.webmanifest', /json/)).icons) await ask(src, /png/);
  });

  const drill = await step('Every starter drill, and a picture', async () => {
    const { items, total } = await ask('/api/drills?limit=100', /json/);
    assert.equal(total, readdirSync(join(checkout, 'samples', 'drills')).length);
    const first = items.find(({ isPro }) => !isPro);
    // The picture for link previews is the one that needs sharp and a font.
    const page = String(await ask(`/drill/${first.id}`, /html/));
    await ask(new URL(/"og:image" content="([^"]+)"/.exec(page)[1]).pathname, /png/);
    return first;
  });

  await step('A generated card', async () => {
    const { accessToken } = await ask('/api/auth/sign-in', /json/, ADMIN);
    headers = { ...headers, Authorization: `Bearer ${accessToken}` };
    const { url } = await ask(`/api/drills/${drill.id}/download`, /json/, {});
    assert.match((await ask(url, /pdf/)).toString('latin1'), /^%PDF-[^]*DejaVu/);
  });

  await step('A suggested plan', async () => {
    const request = { age: 10, players: 12, minutes: 60 };
    const { blocks } = await ask('/api/plans/suggest', /json/, request);
    const minutes = blocks.reduce((sum, block) => sum + block.minutes, 0);
    assert.equal(minutes, request.minutes);
  });
}

async function runInstalled() {
  const port = await freePort();
  // Nothing of the caller's settings, and none of the checkout's commands.
  const env = {
    PATH: [join(prefix, 'bin'), dirname(process.execPath)].join(delimiter),
    PORT: String(port),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };
  const options = { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 10 * MINUTE };
  const doctor = () => {
    const report = String(execFileSync('drillbook', ['doctor', '--timeout', '300'], options));
    assert.match(report, /schema is up to date[^]*written, read and deleted[^]*0 problems/);
  };
  const server = spawn('drillbook', options);
  const ended = once(server, 'close');
  try {
    await step('Started on the embedded database', () => greeting(server));
    await useSite(`http://127.0.0.1:${port}`);
    await step('Doctor, beside the server', doctor);
  } finally {
    server.kill();
    await ended;
  }
  assert.equal(server.exitCode, 0, 'The server did not stop cleanly.');
  await step('Doctor, with the server stopped', doctor);
}

try {
  mkdirSync(home);
  if (process.argv.includes('--git')) {
    const address = `git+${pathToFileURL(checkout).href}`;
    await step('Installed from git', () => install('--install-links', address));
  } else {
    const tarball = await step('Packed', pack);
    await step('Installed', () => install(tarball));
  }
  await runInstalled();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
