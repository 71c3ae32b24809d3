// The built `drillbook` command as its owner runs it, always on the embedded database.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import supertest from 'supertest';
import { eventually, freePort } from '../support/waiting';

jest.setTimeout(180_000);

const PASSWORD = 'a good password';
const folder = mkdtempSync(join(tmpdir(), 'drillbook-cli-'));
const DATA_DIR = join(folder, 'data');
const children: ChildProcess[] = [];
let PORT: string;
let url: string;

/** Each run leads a process group of its own, as it would in a terminal. */
function drillbook(args: string[] = [], env = {}, input = '') {
  const child = spawn(process.execPath, ['dist/main.js', ...args], {
    env: { PORT, DATA_DIR, TMPDIR: folder, ...env },
    detached: true,
  });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output += chunk));
  child.stdin.end(input);
  // The pipes close only when the database's process, which shares them, has gone too.
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, ended, output: () => output };
}

async function serve() {
  const server = drillbook();
  await eventually(
    'the greeting',
    () => server.output().includes('Its data is in') || server.child.exitCode !== null,
    150_000,
  );
  expect(server.output()).toContain(`Drillbook is running at ${url}`);
  return server;
}

async function signIn(email: string) {
  const client = supertest.agent(url);
  const { body } = await client
    .post('/api/auth/sign-in')
    .send({ email, password: PASSWORD })
    .expect(200);
  expect(body.user.role).toBe('admin');
  return client;
}

const addDrill = (admin, id: string) =>
  admin.post('/api/admin/drills').send({ id, title: id }).expect(201);

beforeAll(async () => {
  PORT = String(await freePort());
  url = `http://127.0.0.1:${PORT}`;
  const template = process.env.TEST_PGLITE_TEMPLATE;
  if (template) cpSync(template, DATA_DIR, { recursive: true });
});

afterAll(async () => {
  for (const child of children.filter(
    ({ exitCode, signalCode }) => exitCode === null && signalCode === null,
  )) {
    process.kill(-child.pid!, 'SIGKILL');
    await once(child, 'close');
  }
  rmSync(folder, { recursive: true, force: true });
});

it('names a bad variable and stops', async () => {
  expect(await drillbook([], { PORT: 'eighty' }).ended).toEqual({
    code: 1,
    output: 'PORT must be a port number from 1 to 65535.\n',
  });
});

describe('the life of a site', () => {
  let server: ReturnType<typeof drillbook>;
  let owner: supertest.Agent;

  it('starts with no setting, and prints a link that makes its admin', async () => {
    server = await serve();
    const token = new RegExp(`${url}/setup#token=(\\S+)`).exec(server.output())![1];
    owner = supertest.agent(url);
    await owner
      .post('/api/auth/setup')
      .send({ token, email: 'owner@example.com', password: PASSWORD, fullName: 'Owner' })
      .expect(200);
    await addDrill(owner, 'before-ctrl-c');
  });

  it('refuses a second server on the same folder', async () => {
    const second = await drillbook([], { PORT: String(await freePort()) }).ended;
    expect(second).toEqual({
      code: 1,
      output: expect.stringContaining(`Another Drillbook is using ${DATA_DIR}`),
    });
    await owner.get('/api/health').expect(200);
  });

  it('creates an admin while the server runs', async () => {
    const created = await drillbook([
      'admin',
      'create',
      '--email',
      'Up@example.com',
      '--password',
      PASSWORD,
    ]).ended;
    expect(created).toEqual({
      code: 0,
      output: expect.stringContaining('up@example.com is an admin'),
    });
    await signIn('up@example.com');
  });

  it('leaves no process and no socket after Ctrl-C', async () => {
    const group = -server.child.pid!;
    process.kill(group, 'SIGINT');
    expect(await server.ended).toEqual({
      code: 0,
      output: expect.not.stringContaining('"level":"error"'),
    });
    expect(() => process.kill(group, 0)).toThrow('ESRCH');
    expect(readdirSync(folder)).toEqual(['data']);
  });

  it('creates an admin while the server is down, with a piped password', async () => {
    const created = await drillbook(['admin', 'create', 'down@example.com'], {}, `${PASSWORD}\n`)
      .ended;
    expect(created).toEqual({
      code: 0,
      output: expect.stringContaining('down@example.com is an admin'),
    });
  });

  it('has its data and sign-ins after a restart', async () => {
    server = await serve();
    expect(server.output()).not.toContain('/setup');
    await owner.get('/api/drills/before-ctrl-c').expect(200);
    await owner.get('/api/admin/settings').expect(200);
    await signIn('down@example.com');
  });

  it('has its data after kill -9', async () => {
    await addDrill(owner, 'before-kill');
    process.kill(-server.child.pid!, 'SIGKILL');
    await server.ended;
    server = await serve();
    await owner.get('/api/drills/before-kill').expect(200);
  });

  it('takes its database along when it alone is killed', async () => {
    server.child.kill('SIGKILL');
    await server.ended;
    expect(readdirSync(DATA_DIR)).not.toContain('database.lock');
  });
});
