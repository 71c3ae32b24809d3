// PostgreSQL as hosts hand it out: behind PgBouncer, and with a certificate from a private authority.
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Client } from 'pg';
import { examine } from '../../src/cli/doctor/examine';
import { Cleanup } from '../faults/support/cleanup';
import { ordinaryUser, OwnPostgres } from '../faults/support/postgres';
import { findPostgres } from '../faults/support/programs.mjs';
import { refusal, useInstallations } from '../support/installation';
import { eventually, freePort } from '../support/waiting';

jest.setTimeout(180_000);

const PGBOUNCER = [...process.env.PATH!.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

// CI installs both programs, so there a missing one fails the tests.
const withPrograms = process.env.CI || (PGBOUNCER && findPostgres()) ? describe : describe.skip;

withPrograms('with PgBouncer and a PostgreSQL server at hand', () => {
  const { bare } = useInstallations();
  let cleanup: Cleanup;
  let folder: string;
  let postgres: OwnPostgres;
  const poolers: Record<string, number> = {};

  const address = (port: number, rest = 'postgres', host = 'localhost') =>
    `postgres://postgres@${host}:${port}/${rest}`;
  const siteOn = (DATABASE_URL: string) => {
    const site = bare();
    Object.assign(site.env, { DATABASE_URL });
    return site;
  };
  const databaseProblems = async (url: string) =>
    (await examine(siteOn(url).env, 60_000))
      .find(({ title }) => title === 'Database')!
      .findings.filter(({ verdict }) => verdict === 'problem');

  function makeCertificates() {
    const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2';
    for (const rest of [
      '-subj /CN=authority -keyout authority.key -out authority.crt',
      '-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA authority.crt -CAkey authority.key -keyout server.key -out server.crt',
    ])
      execFileSync('openssl', `req -x509 ${newKey} ${rest}`.split(' '), {
        cwd: folder,
        stdio: 'pipe',
      });
  }

  async function startPooler(name: string, settings: string) {
    const port = (poolers[name] = await freePort());
    const file = join(folder, `${port}.ini`);
    writeFileSync(join(folder, 'users.txt'), '"postgres" ""\n');
    writeFileSync(
      file,
      `[databases]\n* = host=127.0.0.1 port=${postgres.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
        `listen_port = ${port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n${settings}\n`,
    );
    const child = spawn(PGBOUNCER!, [file], { cwd: folder, ...ordinaryUser() });
    cleanup.process(child);
    let output = '';
    child.stderr.on('data', (it) => (output += it));
    await eventually('PgBouncer', () => output.includes('process up'));
  }

  beforeAll(async () => {
    cleanup = new Cleanup();
    folder = cleanup.folder();
    makeCertificates();
    const user = ordinaryUser();
    for (const name of user ? ['', ...readdirSync(folder)] : [])
      chownSync(join(folder, name), user!.uid, user!.gid);
    postgres = new OwnPostgres(cleanup, [
      'ssl=on',
      `ssl_cert_file=${folder}/server.crt`,
      `ssl_key_file=${folder}/server.key`,
    ]);
    await postgres.create();
    await startPooler('session', 'pool_mode = session');
    await startPooler('transaction', 'pool_mode = transaction');
    await startPooler('rotating', 'pool_mode = transaction\nserver_round_robin = 1');
  });
  afterAll(() => cleanup.now());

  test.each([
    ['transaction', 1],
    ['transaction', 4],
    ['rotating', 2],
    ['rotating', 3],
    ['rotating', 5],
  ])('the doctor names a %s pooler that has %d connections open', async (pooler, open) => {
    const url = address(poolers[pooler]);
    const clients = Array.from({ length: open }, () => new Client(url));
    for (const client of clients) await client.connect().then(() => client.query('begin'));
    for (const client of clients) await client.query('commit').then(() => client.end());

    expect(await databaseProblems(url)).toMatchObject([
      { text: expect.stringContaining('transaction mode'), mend: expect.stringContaining('Neon') },
    ]);
  });

  test('behind a transaction pooler, a start and a backup refuse, and leave no lock behind', async () => {
    const site = siteOn(address(poolers.transaction));
    expect(await site.run()).toEqual(refusal('pooler in transaction mode'));
    expect(await site.run('backup', join(folder, 'b.tar.gz'))).toEqual(refusal('direct address'));
    const direct = siteOn(address(postgres.port));
    expect(await direct.sql(`select * from pg_locks where locktype = 'advisory'`)).toEqual([]);
  });

  test('behind a session pooler the site starts, and a second start says when it must wait', async () => {
    const site = siteOn(address(poolers.session));
    expect(await databaseProblems(site.env.DATABASE_URL)).toEqual([]);
    await site.serve();
    await site.guest.get('/api/drills').expect(200);
    await site.stop();

    const holder = new Client(address(postgres.port));
    await holder.connect();
    await holder.query(`select pg_advisory_lock(hashtextextended('drillbook start', 0))`);
    // The notice comes after five seconds, which this test doesn't sit out.
    const { setTimeout } = globalThis;
    const hurried = jest
      .spyOn(globalThis, 'setTimeout')
      .mockImplementation((work, ms, ...rest) => setTimeout(work, ms === 5000 ? 500 : ms, ...rest));
    let notices = '';
    const stderr = jest
      .spyOn(process.stderr, 'write')
      .mockImplementation((it) => !!(notices += it));
    const second = site.start([], { env: { PORT: String(await freePort()) } });
    await eventually('the notice', () => notices.includes('Waiting for another Drillbook'));
    for (const spy of [hurried, stderr]) spy.mockRestore();
    expect(second.output).not.toContain('Its data is in');
    await holder.end();
    await second.printed('Its data is in');
    second.signal('SIGTERM');
    expect((await second.ended).code).toBe(0);
  });

  describe('a private certificate authority', () => {
    const verified = (file: string) =>
      address(postgres.port, `postgres?sslmode=verify-full&sslrootcert=${folder}/${file}`);

    test('is named by the doctor and by a start, with sslrootcert as the cure', async () => {
      const url = address(postgres.port, 'postgres?sslmode=verify-full');
      expect(await databaseProblems(url)).toMatchObject([
        { mend: expect.stringContaining('sslrootcert=') },
      ]);
      expect(await siteOn(url).run()).toEqual(refusal('sslrootcert='));
    });

    test('a wrong path, and a server without TLS, each get their own advice', async () => {
      const pooled = address(poolers.session, 'postgres?sslmode=verify-full');
      expect([
        ...(await databaseProblems(verified('missing.crt'))),
        ...(await databaseProblems(pooled)),
      ]).toMatchObject([
        { mend: expect.stringContaining("certificate's path") },
        { mend: expect.stringContaining('Turn on TLS') },
      ]);
    });

    test("once named, carries every one of the site's connections", async () => {
      const site = siteOn(verified('authority.crt'));
      expect(await databaseProblems(site.env.DATABASE_URL)).toEqual([]);
      const since = new Date().toISOString();
      await site.serve();
      await site.guest.get('/api/drills').expect(200);
      expect(
        await site.sql(`select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
          where backend_type = 'client backend' and backend_start > '${since}'`),
      ).toEqual([{ ssl: true }]);
      await site.stop();
    });
  });
});
