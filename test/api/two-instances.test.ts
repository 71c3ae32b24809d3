// Two processes on one PostgreSQL and one bucket, each with a data folder of its own, as a
// round-robin proxy would use them. The tests run in order, on one site.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import supertest from 'supertest';
import { HOUR, MINUTE, SECOND } from '../../src/kernel/clock';
import { SAMPLE_IDS } from '../../src/modules/catalog';
import { migrationNames } from '../../src/platform/database/migration-files';
import { type Installation, POSTGRES, useInstallations } from '../support/installation';
import { MINIO, type TestBucket, useMinio } from '../support/minio';
import { TestMailServer, tokenIn } from '../support/smtp';
import { eventually } from '../support/waiting';

jest.setTimeout(240_000);

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const PDF = readFileSync('test/fixtures/card.pdf');
const IMAGE = readFileSync('test/fixtures/thumbnail.jpg');
const VIDEO = Buffer.concat([Buffer.from('\0\0\0\x18ftypisom\0\0\0\0isommp41'), randomBytes(6e6)]);

const { bare, postgresIfAtHand } = useInstallations();

(MINIO && POSTGRES ? describe : describe.skip)('two instances', () => {
  const minio = useMinio();
  const smtp = new TestMailServer();
  let a: Installation, b: Installation;
  let bucket: TestBucket;
  let token: string;
  let startedAt: number;

  const as = (bearer: string, { url }: Installation) =>
    supertest.agent(url).auth(bearer, { type: 'bearer' });
  const admin = (instance: Installation) => as(token, instance);
  const signIn = (instance: Installation, form: object) =>
    instance.guest.post('/api/auth/sign-in').send(form);
  const upload = async (kind: string, content: Buffer): Promise<string> =>
    (
      await admin(a)
        .post(`/api/admin/uploads?kind=${kind}`)
        .attach('file', content, 'f')
        .expect(201)
    ).body.key;
  const bytesAt = async (instance: Installation, path: string): Promise<Buffer> =>
    (await instance.guest.get(path).responseType('blob').expect(200)).body;

  /** Fails only if a read that began that long after the change is stale, however slow reads are. */
  async function shows(
    read: () => supertest.Test,
    text: string,
    since: number,
    within = 2 * SECOND,
  ) {
    await eventually(text, async () => {
      const isLate = Date.now() > since + within;
      const answer = (await read()).text;
      if (isLate) expect(answer).toContain(text);
      return answer.includes(text);
    });
  }

  beforeAll(async () => {
    [a, b, bucket] = [await postgresIfAtHand(), bare(), await minio.bucket()];
    await smtp.start();
    const env = {
      ...bucket.env,
      DATABASE_URL: a.env.DATABASE_URL,
      PUBLIC_URL: 'http://drills.example.com',
      SMTP_URL: smtp.url,
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      RATE_LIMIT: 'on',
    };
    startedAt = Date.now();
    await Promise.all([a.serve(env, 'spawn'), b.serve(env, 'spawn')]);
    token = (await signIn(a, OWNER).expect(200)).body.accessToken;
  });
  afterAll(() => smtp.stop());

  it('that start together on an empty database make one site', async () => {
    expect(
      await a.sql(`select (select count(*)::int from migrations) as migrations,
        (select count(*)::int from drills) as drills, (select count(*)::int from users) as users,
        (select count(*)::int from secrets where name = 'jwt') as secrets`),
    ).toEqual([
      { migrations: migrationNames().length, drills: SAMPLE_IDS.length, users: 1, secrets: 1 },
    ]);
    const videos = await a.sql(`select video from drills where video <> ''`);
    expect(await bucket.objects()).toEqual(videos.map(({ video }) => `drillbook${video}`).sort());
  });

  it('share sign-ins and sign-outs', async () => {
    const { body, headers } = await signIn(b, OWNER).expect(200);
    const cookies = [headers['set-cookie']].flat().map((it) => it.split(';')[0]);
    const settingsOn = ({ guest }: Installation) =>
      guest.get('/api/admin/settings').set('Cookie', cookies.join('; '));
    await as(body.accessToken, a).get('/api/admin/settings').expect(200);
    for (const instance of [a, b]) await settingsOn(instance).expect(200);
    await a.guest.post('/api/auth/sign-out').set('Cookie', cookies.join('; ')).expect(204);
    const signedOut = Date.now();
    await settingsOn(a).expect(401);
    await shows(() => settingsOn(b), 'unauthenticated', signedOut, SECOND);
    await settingsOn(b).expect(401);
    await as(body.accessToken, b).get('/api/admin/settings').expect(401);
  });

  it('see a new role, Pro or deletion: one at once, and the other within a second', async () => {
    const coach = { email: 'assistant@example.com', password: 'a good password' };
    await a.succeed('admin', 'create', coach.email, '--password', coach.password);
    const { accessToken, user } = (await signIn(a, coach).expect(200)).body;
    const path = `/api/admin/users/${user.id}`;
    const settings = (instance: Installation) =>
      as(accessToken, instance).get('/api/admin/settings');
    const allowance = (instance: Installation) =>
      as(accessToken, instance).get('/api/downloads/allowance');
    async function afterChange(change: supertest.Test, read: typeof settings, text: string) {
      for (const instance of [a, b]) expect((await read(instance)).text).not.toContain(text);
      expect((await change).ok).toBe(true);
      const changed = Date.now();
      expect((await read(a)).text).toContain(text);
      await shows(() => read(b), text, changed, SECOND);
    }

    await afterChange(admin(a).put(`${path}/role`).send({ role: 'member' }), settings, 'forbidden');
    await afterChange(admin(a).put(`${path}/gift`).send({}), allowance, '"limit":null');
    await afterChange(admin(a).delete(`${path}/gift`), allowance, '"limit":10');

    await a.succeed('admin', 'create', coach.email);
    const promoted = Date.now();
    for (const instance of [a, b])
      await shows(() => settings(instance), 'siteName', promoted, SECOND);
    await afterChange(admin(a).delete(path), settings, 'unauthenticated');
  });

  it('count failed sign-ins together', async () => {
    const guess = { email: 'guessed@example.com', password: 'a wrong password' };
    for (let round = 0; round < 5; round++) {
      await Promise.all([a, b].map((instance) => signIn(instance, guess).expect(401)));
    }
    for (const instance of [a, b]) await signIn(instance, guess).expect(429);
  });

  it("serve each other's uploads, cards and download links", async () => {
    const [pdf, video] = [await upload('pdf', PDF), await upload('video', VIDEO)];
    const drill = { id: 'rondo', title: 'Rondo', pdf, video };
    await admin(b).post('/api/admin/drills').send(drill).expect(201);
    expect((await bytesAt(b, video)).equals(VIDEO)).toBe(true);
    await b.guest
      .get(video)
      .set('Range', 'bytes=0-1')
      .expect(206)
      .expect('Content-Range', `bytes 0-1/${VIDEO.length}`)
      .expect('Content-Length', '2');

    const link = async (instance: Installation, id: string): Promise<string> =>
      (await admin(instance).post(`/api/drills/${id}/download`).expect(200)).body.url;
    expect((await bytesAt(a, await link(b, 'rondo'))).equals(PDF)).toBe(true);
    const [fromA, fromB] = await Promise.all([a, b].map((it) => link(it, SAMPLE_IDS[0])));
    expect((await bytesAt(b, fromA)).equals(await bytesAt(a, fromB))).toBe(true);
    expect((await bucket.objects()).filter((key) => key.includes('/generated/'))).toHaveLength(1);
    expect([a.files(), b.files()]).toEqual([{}, {}]);
  });

  it("show each other's edits and settings within two seconds", async () => {
    const paths = ['/api/drills', '/api/drills/rondo', '/api/drills?q=rondo', '/drill/rondo'];
    for (const path of [...paths, '/api/site']) await b.guest.get(path).expect(200);

    const edit = { id: 'rondo', title: 'Rondo Under Pressure' };
    await admin(a).put('/api/admin/drills/rondo').send(edit).expect(200);
    const edited = Date.now();
    for (const path of paths) await shows(() => b.guest.get(path), edit.title, edited);

    await admin(a).patch('/api/admin/settings').send({ siteName: 'Riverside' }).expect(200);
    await shows(() => b.guest.get('/api/site'), 'Riverside', Date.now());
  });

  it('both send a logo from the moment that it is saved', async () => {
    const replaced = admin(a).put('/api/admin/branding/logo').attach('file', IMAGE, 'f');
    let isSaved = false;
    // Keeps the other instance's memory of the settings fresh, and so at its most trusted.
    const reading = (async () => {
      while (!isSaved) await b.guest.get('/api/site');
    })();
    await replaced.expect(204).then(() => (isSaved = true));
    await reading;
    await bytesAt(b, (await a.guest.get('/api/site')).body.logoUrl);
  });

  it('keep one logo, whichever of them replaces it', async () => {
    for (const instance of [a, b, a]) {
      await admin(instance).put('/api/admin/branding/logo').attach('file', IMAGE, 'f').expect(204);
    }
    const replaced = Date.now();
    const logos = (await bucket.objects()).filter((key) => key.includes('/site/images/'));
    expect(logos).toHaveLength(1);
    const logoUrl = logos[0].replace('drillbook', '');
    await shows(() => b.guest.get('/api/site'), logoUrl, replaced);
    await bytesAt(b, logoUrl);
  });

  it('take the steps of an import in turns, and the same sheet only once', async () => {
    const sheet = Buffer.from('title,pdf\nWall Pass,wall-pass.pdf\n');
    const send = (instance: Installation, query = '') =>
      admin(instance).post(`/api/admin/imports/drills${query}`).attach('file', sheet, 'a.csv');
    expect((await send(a, '?dryRun=true')).body).toMatchObject({ created: 1 });
    const reports = await Promise.all([send(a), send(b)]);
    expect(reports.map(({ body }) => body.created).sort()).toEqual([0, 1]);
    await admin(b)
      .post('/api/admin/imports/files')
      .attach('file', PDF, 'wall-pass.pdf')
      .expect(200);
    const { body } = await admin(a).post('/api/drills/wall-pass/download').expect(200);
    expect((await bytesAt(b, body.url)).equals(PDF)).toBe(true);
  });

  it('send each mail once, and run each scheduled job once', async () => {
    const addresses = [0, 1, 2, 3, 4, 5].map((n) => `coach-${n}@example.com`);
    await Promise.all(
      addresses.map(async (email, n) => {
        const form = { email, password: 'a good password', fullName: 'Coach' };
        expect((await [a, b][n % 2].guest.post('/api/auth/sign-up').send(form)).ok).toBe(true);
      }),
    );
    await eventually('the mail', () => addresses.every((to) => smtp.to(to).length > 0));
    const link = { token: tokenIn(smtp.to(addresses[0])[0]) };
    await b.guest.post('/api/auth/verify-email').send(link).expect(200);
    const owed = `select from pgboss.job where state <= 'active'`;
    await eventually('the queue to drain', async () => (await a.sql(owed)).length === 0);
    await Promise.all([a.stop(), b.stop()]);

    const sent = await a.sql(`select recipient, subject from mail_log where status = 'sent'`);
    expect(smtp.accepted.map((it) => `${it.recipients.join()} ${it.subject}`).sort()).toEqual(
      sent.map((it) => `${it.recipient} ${it.subject}`).sort(),
    );
    const verifications = smtp.accepted.filter(({ text }) => text!.includes('#token='));
    expect(verifications.flatMap((it) => it.recipients).sort()).toEqual(addresses);

    const runs = await a.sql(`select work.name, period, count(job.id)::int as times
      from recurring_work work left join pgboss.job on job.data ->> 'type' = work.name group by 1, 2`);
    expect(runs.length).toBeGreaterThan(5);
    const periodsSpanned = (length: number) =>
      Math.floor(Date.now() / length) - Math.floor(startedAt / length) + 1;
    const allowed = (period: string) => periodsSpanned(/T\d\d:\d\d$/.test(period) ? MINUTE : HOUR);
    expect(runs.filter(({ period, times }) => times < 1 || times > allowed(period))).toEqual([]);
  });
});
