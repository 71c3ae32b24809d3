// `drillbook doctor` against a site, a proxy, the billing sandbox and a mail server on loopback.
import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { createServer, request as forward, type RequestListener } from 'node:http';
import { createServer as createSilentServer } from 'node:net';
import { dirname, join } from 'node:path';
import { judgeServer } from '../../src/cli/doctor/database';
import { examine } from '../../src/cli/doctor/examine';
import { describe as print } from '../../src/cli/doctor/report';
import { safeReasons } from '../../src/cli/doctor/secrets';
import { SANDBOX_PRICES } from '../../src/modules/membership';
import { describeWithFfmpeg, WITH_FFMPEG } from '../support/clips';
import { POSTGRES, useInstallations } from '../support/installation';
import { MINIO, useMinio } from '../support/minio';
import { useSite } from '../support/site';
import { TestMailServer } from '../support/smtp';
import { failing, LIVE_KEY, TestStripe } from '../support/stripe';
import { freePort } from '../support/waiting';

jest.setTimeout(180_000);

const { bare, postgresIfAtHand, folder } = useInstallations();
const smtp = new TestMailServer();
const stripe = new TestStripe(() => site);
/** Each is one proxy in front of the site, as its X-Forwarded-For shows it. */
let hops: string[];
let answerInstead: RequestListener | undefined;
const proxy = createServer((request, response) => {
  if (answerInstead) return answerInstead(request, response);
  const chain = [request.headers['x-forwarded-for'] ?? [], hops].flat().join(', ');
  const headers = chain ? { 'X-Forwarded-For': chain } : {};
  forward(site.url + request.url, { headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
  ).end();
});

const site = useSite(async () => {
  const port = await freePort();
  await Promise.all([smtp.start(), once(proxy.listen(port, '127.0.0.1'), 'listening')]);
  return {
    ...(await stripe.start()),
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    TRUST_PROXY: '1',
    RATE_LIMIT: 'on',
    SMTP_URL: smtp.url,
    MAIL_FROM: 'coach@example.com',
  };
});

const endpoint = (changes = {}) => ({
  url: `${site.env.PUBLIC_URL}/api/webhooks/stripe`,
  status: 'enabled',
  enabled_events: ['*'],
  ...changes,
});

beforeEach(async () => {
  hops = ['127.0.0.1'];
  answerInstead = stripe.intercept = undefined;
  stripe.sandbox.setWebhookEndpoints([endpoint()]);
  await smtp.recover();
});

afterAll(async () => {
  proxy.close().closeAllConnections();
  await Promise.all([smtp.stop(), stripe.stop()]);
});

const command = (env: object, ...args: string[]) =>
  bare().start(['doctor', ...args], { env }).ended;

const report = async (changes = {}) => print(await examine({ ...site.env, ...changes }, 120_000));

const problemsIn = (output: string) => output.match(/(?<=PROBLEM +)\S.*\n.*/g) ?? [];

async function expectProblem(text: RegExp, changes = {}) {
  expect(problemsIn(await report(changes))).toEqual([expect.stringMatching(text)]);
}

describeWithFfmpeg('video', () => {
  it('is converted by a full ffmpeg, and otherwise the report says what to install', async () => {
    expect(await report(WITH_FFMPEG)).toContain('can convert videos');
    expect(await report({ FFMPEG_PATH: join(folder, 'none') })).toMatch(
      /no ffmpeg.*\n.*apt-get install ffmpeg/,
    );
    const lean = join(folder, 'lean-ffmpeg');
    writeFileSync(lean, '#!/bin/sh\necho " aac png tonemap "', { mode: 0o755 });
    const PATH = dirname(WITH_FFMPEG.FFMPEG_PATH);
    await expectProblem(/built without libx264, zscale/, { FFMPEG_PATH: lean, PATH });
  });

  it('warns of a missing HEIC decoder', async () => {
    const findings = () => report({ PATH: folder });
    expect(await findings()).toMatch(/warning +There is no heif-convert.*\n.*libheif-examples/);
    writeFileSync(join(folder, 'heif-convert'), '', { mode: 0o755 });
    expect(await findings()).toContain('heif-convert is on PATH');
  });
});

describe('the command', () => {
  it('passes a running site, and leaves it as it was', async () => {
    const files = () => readdirSync(join(site.env.DATA_DIR!, 'files'), { recursive: true }).sort();
    const before = files();
    const { code, output } = await command(site.env, '--timeout', '120');

    for (const text of [
      'Its schema is up to date',
      'written, read and deleted',
      'accepts the login',
      'STRIPE_YEARLY_PRICE_ID is active and charged every year',
      "The drills' files are there",
      'A checkout for STRIPE_PRICE_ID opens',
      'gets every event',
      'lets members update their card and cancel',
      'anyone can get Pro with a test card',
      'PUBLIC_URL is not HTTPS',
      'is this site',
      'TRUST_PROXY fits',
      '0 problems',
    ])
      expect(output).toContain(text);
    expect(code).toBe(0);
    expect([files(), smtp.offered, stripe.sandbox.customers()]).toEqual([before, [], []]);
  });

  it('goes on after each failure, says how to mend it and prints no secret', async () => {
    const nowhere = `127.0.0.1:${await freePort()}`;
    const file = join(folder, 'a-file');
    writeFileSync(file, '');
    const { code, output } = await command(
      {
        ...site.env,
        JWT_SECRET: 'hush-short',
        DATABASE_URL: `postgres://site:hush-database@${nowhere}/site`,
        DATA_DIR: join(file, 'data'),
        SMTP_URL: smtp.url.replace('smtp-password', 'hush-mail'),
        STRIPE_SECRET_KEY: 'sk_test_hush',
        PUBLIC_URL: `http://${nowhere}`,
      },
      '--timeout',
      '120',
    );
    expect(problemsIn(output)).toEqual(
      [
        /JWT_SECRET must be.*\n.*will not start/,
        /ECONNREFUSED.*\n.*Start PostgreSQL/,
        /is not a folder\n.*correct DATA_DIR/,
        /refuses the login.*\n.*password in SMTP_URL/,
        /refuses the key.*\n.*STRIPE_SECRET_KEY/,
        /can't be reached.*\n.*Start the site/,
      ].map((text) => expect.stringMatching(text)),
    );
    expect(output).not.toContain('hush');
    expect(code).toBe(1);
  });

  it('gives up on services that never answer', async () => {
    const port = await freePort();
    const silent = createSilentServer((socket) => socket.on('error', () => undefined).resume());
    await once(silent.listen(port, '127.0.0.1'), 'listening');
    const at = `127.0.0.1:${port}`;
    const env = {
      DATABASE_URL: `postgres://site@${at}/site`,
      SMTP_URL: `smtp://${at}`,
      PUBLIC_URL: `http://${at}`,
    };
    // A real process, which has to end although those connections are still open.
    const { code, output } = await bare().runSpawned(['doctor', '--timeout', '1'], { env });
    silent.close();
    for (const title of ['Database', 'Mail', 'Public address'])
      expect(output).toMatch(new RegExp(`${title}\n(  .*\n)*  PROBLEM  No answer came within 1 s`));
    expect(code).toBe(1);
  });
});

describe('the environment', () => {
  it('is not created where there is no site', async () => {
    const DATA_DIR = join(folder, 'absent');
    const output = print(await examine({ DATA_DIR }, 120_000));
    expect(output).toMatch(/There is no site in[^]*local mode[^]*0 problems/);
    expect(existsSync(DATA_DIR)).toBe(false);
  });

  it('falls back to no default for a wrong variable', async () => {
    const output = await report({ DATABASE_URL: 'mysql://x', STRIPE_PRICE_ID: 'prod_1' });
    expect(output).toMatch(/Database\n +skipped +Mend DATABASE_URL first.\nStorage/);
    expect(output).toMatch(/Stripe\n +skipped +Mend STRIPE_PRICE_ID first.\nPublic/);
  });

  it('must name a mail server and an address outside local mode', async () => {
    await expectProblem(/No mail is sent/, { SMTP_URL: '' });
    await expectProblem(/no fixed address/, { PUBLIC_URL: '', HOST: '0.0.0.0' });
  });

  it("is kept out of a server's refusal", () => {
    const reason = safeReasons({ SMTP_URL: 'smtp://a:p%40ss@host', S3_SECRET_ACCESS_KEY: 'abc' });
    expect(reason(new Error('p@ss p%40ss abc\u001b[2J sk_live_***1234'))).toBe(
      '… … … [2J sk_live_…',
    );
  });
});

describe('the database', () => {
  it('is found behind or ahead of this release, and is not migrated', async () => {
    const [{ name }] = await site.sql('select max(name) as name from migrations');
    const rename = (from, to) =>
      site.sql('update migrations set name = $2 where name = $1', [from, to]);
    await rename(name, '9999-later');
    await expectProblem(/newer Drillbook \(migration 9999-later/);
    await site.sql(`delete from migrations where name = '9999-later'`);
    expect(await report()).toContain(`Migrations are pending: ${name}.`);
    expect(await site.sql('select from migrations where name = $1', [name])).toEqual([]);
    await site.sql('insert into migrations (name) values ($1)', [name]);
  });

  it('may be empty, and is told from the one at the public address', async () => {
    const other = await postgresIfAtHand();
    const before = readdirSync(other.env.DATA_DIR);
    const output = await report(other.env);
    expect(output).toContain('holds no site yet');
    expect(problemsIn(output)).toEqual([expect.stringContaining('on another database')]);
    expect(readdirSync(other.env.DATA_DIR)).toEqual(before);
  });

  (POSTGRES ? it : it.skip)('must exist', async () => {
    const DATABASE_URL = Object.assign(new URL(POSTGRES!), { pathname: 'no_such_site' }).href;
    await expectProblem(/does not exist\n.*create the database/, { DATABASE_URL });
  });

  it.each([
    [{ major: 14 }, 'too old'],
    [{ encoding: 'LATIN1' }, 'encoding is LATIN1'],
    [{ isReadOnly: true }, 'read-only'],
    [{ offersExtension: false }, 'lacks pg_trgm'],
    [{ mayExtend: false }, 'may not create'],
    [{ mayCreateTables: false }, 'may not create'],
  ])('is refused with %j', (flaw, text) => {
    const sound = {
      major: 15,
      encoding: 'UTF8',
      isReadOnly: false,
      hasExtension: false,
      offersExtension: true,
      mayExtend: true,
      mayCreateTables: true,
    };
    const problems = [...judgeServer({ ...sound, ...flaw })].filter(({ mend }) => mend);
    expect(problems).toMatchObject([{ verdict: 'problem', text: expect.stringContaining(text) }]);
  });
});

describe("the drills' files", () => {
  it('may be partly missing', async () => {
    const [{ video }] = await site.sql(`select video from drills where video <> ''`);
    const path = join(site.env.DATA_DIR!, 'files', video);
    renameSync(path, `${path}.aside`);
    const output = await report().finally(() => renameSync(`${path}.aside`, path));
    expect(output).toMatch(
      new RegExp(`warning +Some of the drills' files.*${video}[^]*0 problems`),
    );
  });

  (POSTGRES ? it : it.skip)('are missed in another data folder', () =>
    expectProblem(/files are not in.*\n.*Set DATA_DIR/, { DATA_DIR: join(folder, 'elsewhere') }),
  );
});

(MINIO ? describe : describe.skip)('a bucket', () => {
  const minio = useMinio();

  it('is tried with a file that does not stay, and must exist and take the keys', async () => {
    const bucket = await minio.bucket();
    const output = await report(bucket.env);
    expect(output).toContain(`read and deleted in s3://${bucket.name}/`);
    expect(output).not.toContain('cut off');
    expect(problemsIn(output)).toEqual([
      expect.stringContaining("The drills' files are not in s3:"),
    ]);
    expect(await bucket.objects()).toEqual([]);
    for (const wrong of [{ S3_BUCKET: 'absent' }, { S3_SECRET_ACCESS_KEY: 'wrong-secret' }])
      await expectProblem(/can't be written.*\n.*Check S3_BUCKET/, { ...bucket.env, ...wrong });
  });
});

describe('Stripe', () => {
  it.each([
    [{ STRIPE_PRICE_ID: 'price_unknown' }, /does not know STRIPE_PRICE_ID in test mode/],
    [{ STRIPE_YEARLY_PRICE_ID: SANDBOX_PRICES.month }, /every 1 month.*\n.*every year/],
    [{ STRIPE_SECRET_KEY: LIVE_KEY, STRIPE_YEARLY_PRICE_ID: '' }, /test price.*live key/],
    [{ STRIPE_WEBHOOK_SECRET: '' }, /STRIPE_WEBHOOK_SECRET is not set/],
  ])('is wrongly set with %j', (changes, text) => expectProblem(text, changes));

  it.each([
    [{ active: false }, /is archived/],
    [{ type: 'one_time', recurring: null }, /one-off/],
    [{ recurring: { interval: 'month', interval_count: 3 } }, /every 3 month/],
    [{ unit_amount: null }, /no fixed amount/],
  ])("can't sell a price with %j", async (changes, text) => {
    stripe.intercept = (request, response, next) => {
      const answer = response.json.bind(response);
      if (request.path.endsWith(SANDBOX_PRICES.month))
        response.json = (price) => answer({ ...price, ...changes });
      next();
    };
    await expectProblem(text);
  });

  it.each([
    [{ url: 'https://old.example.com/api/webhooks/stripe' }, /no webhook endpoint at/],
    [{ status: 'disabled' }, /is disabled/],
    [
      { enabled_events: ['invoice.paid'] },
      /select checkout.*dispute.*resumed, invoice.voided.*payment_failed\./,
    ],
  ])('sends too little to an endpoint with %j', async (changes, text) => {
    stripe.sandbox.setWebhookEndpoints([endpoint(changes)]);
    await expectProblem(text);
  });

  it('may hide its webhooks from a restricted key, but not its subscriptions', async () => {
    stripe.intercept = failing(403, ({ path }) => path === '/v1/webhook_endpoints');
    expect(await report()).toMatch(/warning +The key may not list webhook[^]*0 problems/);
    stripe.intercept = failing(403, ({ path }) => path === '/v1/subscriptions');
    await expectProblem(/may not read subscriptions/);
  });

  it.each([
    [[], /portal is not set up/],
    [[{ features: { subscription_cancel: { enabled: false } } }], /can't cancel/],
    [
      [
        {
          features: {
            subscription_cancel: { enabled: true },
            payment_method_update: { enabled: false },
          },
        },
      ],
      /can't update their card/,
    ],
  ])('has a portal that fails members with %j', async (data, text) => {
    stripe.intercept = (request, response, next) => {
      if (request.path.endsWith('/configurations')) response.json({ object: 'list', data });
      else next();
    };
    expect(await report()).toMatch(text);
  });

  it('may be down', async () => {
    stripe.intercept = failing(500);
    await expectProblem(/Stripe can't be reached/);
  });
});

describe('the public address', () => {
  it.each([
    [200, {}, /status 200, but not as/],
    [502, {}, /status 502.*\n.*restart the site/],
    [308, { Location: 'https://www.example.com/a' }, /redirects to https:\/\/www.example.com\./],
  ])('is not the site if it answers %d', async (status, headers, text) => {
    answerInstead = (_request, response) => response.writeHead(status, headers).end('Welcome');
    await expectProblem(text);
  });

  it.each([
    [2, /share one limit.*\n.*TRUST_PROXY=2/],
    [0, /claim any address.*\n.*Unset TRUST_PROXY/],
  ])('does not fit TRUST_PROXY=1 with %d proxies', async (count, text) => {
    hops = Array(count).fill('127.0.0.1');
    await expectProblem(text);
  });
});
