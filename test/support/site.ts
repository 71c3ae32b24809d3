import { randomUUID } from 'node:crypto';
import { SchedulerRegistry } from '@nestjs/schedule';
import supertest from 'supertest';
import { SAMPLE_IDS, StarterLibrary } from '../../src/modules/catalog';
import { Argon2Hasher } from '../../src/modules/identity/adapters/argon2-hasher';
import { SignIns } from '../../src/modules/identity/application/sign-ins';
import { User, Users } from '../../src/modules/identity/domain/user';
import { loadConfig } from '../../src/platform/config/load-config';
import { Database } from '../../src/platform/database/database';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { withClient } from '../../src/platform/database/with-client';
import { JobQueue } from '../../src/platform/jobs/job-queue';
import { JsonLogger } from '../../src/platform/logging/logger';
import { startSite } from '../../src/server';
import { makeHashesCheap, restoreHashCost } from './cheap-hashes';
import { emptyStorage, type Storage, storageWithSamples } from './storage';
import { eventually, freePort } from './waiting';

export const OWNER = { email: 'owner@example.com', password: 'owner-password' };
export const PASSWORD = 'a good password';

let passwordHash: Promise<string>;

type Env = Record<string, string | undefined>;

interface Options {
  /** Adds the rest of the starter library to the three samples. */
  starterLibrary?: boolean;
  /** Starts on an empty database, and keeps whatever a first start puts there. */
  firstStart?: boolean;
}

/** Runs with real time, and can be moved. */
class TestClock {
  private offset = 0;
  now = () => new Date(Date.now() + this.offset);
  advance(milliseconds: number) {
    this.offset += milliseconds;
  }
  set(time: Date | string) {
    this.offset = new Date(time).getTime() - Date.now();
  }
}

/**
 * The whole application on a loopback port, with a database of its own. By default it is in local
 * mode, keeps only the three samples, has the admin `OWNER`, and throttles nothing. Passport keeps its
 * strategy globally, so a test file runs one site at a time.
 */
export class TestSite {
  readonly clock = new TestClock();
  /** What the site printed for its owner, and its JSON log. */
  readonly printed: string[] = [];
  readonly logged: string[] = [];
  url: string;
  app: Awaited<ReturnType<typeof startSite>>['app'];
  setupLink: string | null;
  /** Signed in as `OWNER`, unless the site was started without ADMIN_EMAIL. */
  admin: supertest.Agent;
  env: Env;
  private storage: Storage;
  private database: Awaited<ReturnType<typeof startDatabaseServer>>;

  async start(env: Env = {}, { starterLibrary, firstStart }: Options = {}) {
    makeHashesCheap();
    // The prepared samples have their videos on disk, so a site with a bucket adds its own.
    const isNew = firstStart || env.S3_BUCKET !== undefined;
    this.storage = await (isNew ? emptyStorage() : storageWithSamples());
    const PORT = String(await freePort());
    this.url = `http://127.0.0.1:${PORT}`;
    const defaults = {
      PORT,
      RATE_LIMIT: 'off',
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
    };
    this.env = { ...defaults, ...this.storage.env, ...env };
    this.database = this.storage.database ?? (await startDatabaseServer(loadConfig(this.env)));
    // The samples go on playing as they are: converting them would cost every such site seconds.
    if (!isNew && (env.FFMPEG_PATH || env.CONVERT_VIDEOS))
      await withClient(this.database, (client) =>
        client.query(`update videos set state = 'ready'`),
      );
    await this.boot();
    if (starterLibrary) await this.app.get(StarterLibrary).add();
    else if (isNew && !firstStart)
      await this.sql('delete from drills where id <> all($1)', [SAMPLE_IDS]);
    if (this.env.ADMIN_EMAIL) this.admin = await this.signIn(OWNER.email, OWNER.password);
    return this;
  }

  /** Starts again on the same data and port. An undefined value unsets a variable. */
  async restart(changes: Env = {}, whileDown?: () => unknown) {
    await this.app.close();
    await whileDown?.();
    Object.assign(this.env, changes);
    await this.boot();
  }

  async stop() {
    restoreHashCost();
    await this.app?.close();
    await this.database?.stop();
    await this.storage?.remove();
  }

  /** A client without cookies. */
  get guest() {
    return supertest(this.url);
  }

  /** A client that keeps cookies, as a browser does. It stays signed in when the clock is moved. */
  browser() {
    return supertest.agent(this.url);
  }

  async signIn(email: string, password = PASSWORD) {
    const client = this.browser();
    const { headers } = await client
      .post('/api/auth/sign-in')
      .send({ email, password })
      .expect(200);
    // The cookie jar withholds Secure cookies over plain HTTP, which a site behind HTTPS sets.
    const cookies = (headers['set-cookie'] as unknown as string[]).filter((it) =>
      /; Secure/.test(it),
    );
    if (cookies.length > 0) client.set('Cookie', cookies.map((it) => it.split(';')[0]).join('; '));
    return client;
  }

  /** A verified Free member and a client signed in as them, made without mail or password hashing. */
  async member(email = `${randomUUID()}@example.com`, fullName = 'Test Member') {
    const user = new User(email, fullName, this.clock.now());
    user.emailVerifiedAt = user.createdAt;
    user.passwordHash = await (passwordHash ??= new Argon2Hasher().hash(PASSWORD));
    await this.app.get(Users).save(user);
    const { refreshToken } = await this.app.get(SignIns).start(user);
    const client = this.browser();
    client.jar.setCookie(`drillbook_refresh=${refreshToken}`, '127.0.0.1', '/');
    return { id: user.id, email, client };
  }

  /** A member who was given Pro. */
  async proMember() {
    const member = await this.member();
    await this.admin.put(`/api/admin/users/${member.id}/gift`).send({}).expect(200);
    return member;
  }

  /** An admin other than `OWNER`. */
  async adminMember() {
    const member = await this.member();
    await this.sql(`update users set role = 'admin' where id = $1`, [member.id]);
    return member;
  }

  async addDrill(fields: Record<string, unknown> = {}) {
    const id = `drill-${randomUUID()}`;
    const { body } = await this.admin
      .post('/api/admin/drills')
      .send({ id, title: id, ...fields })
      .expect(201);
    return body;
  }

  /** Resolves to the upload's key. */
  async upload(kind: string, content: Buffer, name = 'file'): Promise<string> {
    const { body } = await this.admin
      .post(`/api/admin/uploads?kind=${kind}`)
      .attach('file', content, name)
      .expect(201);
    return body.key;
  }

  async setSettings(changes: Record<string, unknown>) {
    await this.admin.patch('/api/admin/settings').send(changes).expect(200);
  }

  sql(text: string, values: unknown[] = []) {
    return this.app.get(Database).query<Record<string, unknown>>(text, values);
  }

  /** Waits until no job is running or due. Jobs that wait for their next attempt are left alone. */
  async jobsDone() {
    const queue = this.app.get(JobQueue);
    await eventually('the job queue to drain', async () => {
      // Asking the database while this site is at work would only slow it down.
      if (queue['underWay'] > 0) return false;
      const busy = await this.app
        .get(Database)
        .queryPrepared<{ name: string }>(
          'busy lanes',
          `select distinct name from pgboss.job where state = 'active' or (state < 'active' and start_after <= now())`,
          [],
        );
      // Videos may be left to a worker.
      const ours = busy.filter(({ name }) => queue['workers'].has(name as never));
      for (const { name } of ours) queue['wake'](name as never);
      return ours.length === 0;
    });
  }

  /** Gives each failed job its next attempt now. */
  async retryJobs() {
    await this.sql(`update pgboss.job set start_after = now() where state < 'active'`);
    await this.jobsDone();
  }

  /** From now on, recurring work runs only when a test asks for it. */
  stopSchedule() {
    for (const job of this.app.get(SchedulerRegistry).getCronJobs().values()) void job.stop();
  }

  /** What the scheduler does every minute: runs the recurring work that is due by the clock. */
  async runSchedule() {
    await this.app.get(JobQueue).enqueueDueWork();
    await this.jobsDone();
  }

  /** The local mailbox's mail for an address, newest first, once the queue has drained. */
  async mailbox(to: string) {
    await this.jobsDone();
    const { mailboxUrl } = (await this.guest.get('/api/site')).body.localMode;
    return (await supertest(mailboxUrl).get('/messages').query({ to }).expect(200)).body;
  }

  private async boot() {
    const config = loadConfig(this.env);
    const terminal = { print: (text: string) => this.printed.push(text) };
    const logger = new JsonLogger('debug', { write: (line) => this.logged.push(line) });
    const runtime = { config, database: this.database, clock: this.clock, terminal };
    ({ app: this.app, setupLink: this.setupLink } = await startSite(runtime, logger));
    await this.jobsDone();
  }
}

/** One site for all the tests of a file or a `describe` block. */
export function useSite(env: Env | (() => Env | Promise<Env>) = {}, options: Options = {}) {
  const site = new TestSite();
  beforeAll(
    async () => site.start(typeof env === 'function' ? await env() : env, options),
    120_000,
  );
  afterAll(() => site.stop(), 60_000);
  return site;
}
