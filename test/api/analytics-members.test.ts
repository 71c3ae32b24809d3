import { parse } from 'papaparse';
import { SiteReports } from '../../src/modules/analytics/application/site-reports';
import { freezeAt } from '../support/frozen-clock';
import { OWNER, useSite } from '../support/site';
import { eventually } from '../support/waiting';

const DAY = 24 * 3600_000;

const site = useSite();

const get = async (path: string, query = {}) =>
  (await site.admin.get(`/api/admin/${path}`).query(query).expect(200)).body;
const names = async (query: object) => (await get('users', query)).items.map((it) => it.fullName);

async function csv(path: string) {
  const { text, headers } = await site.admin.get(`/api/admin/exports/${path}`).expect(200);
  return { text, headers, rows: parse<string[]>(text, { skipEmptyLines: true }).data };
}

async function joins(time: string, email: string, name = 'Someone') {
  await freezeAt(site, time);
  return site.member(email, name);
}

const forgetMembers = () => site.sql(`delete from users where role = 'member'`);

beforeAll(async () => {
  await site.sql(`update users set created_at = '2025-01-01', full_name = 'Owner'`);
  await site.setSettings({ timeZone: 'America/Los_Angeles' });
});

describe('in Los Angeles', () => {
  afterEach(forgetMembers);

  test('a sign-up at 23:30 counts on that day and in that month', async () => {
    await joins('2026-01-31T23:30-08:00', 'late@example.com');
    await freezeAt(site, '2026-02-01T09:00-08:00');
    expect((await get('analytics/activity')).days.slice(-2)).toMatchObject([
      { start: '2026-01-31T08:00:00.000Z', signUps: 1 },
      { start: '2026-02-01T08:00:00.000Z', signUps: 0 },
    ]);
    expect((await get('analytics/growth')).months.slice(-2)).toEqual([
      { month: '2026-01', signUps: 1, totalUsers: 2 },
      { month: '2026-02', signUps: 0, totalUsers: 2 },
    ]);
    expect((await csv('users.csv?q=late')).rows[1][3]).toBe('2026-01-31');
  });

  test.each([
    ['2026-03-09T12:00-07:00', 23],
    ['2026-11-02T12:00-08:00', 25],
  ])('one download an hour makes the day before %s count %i', async (now, hours) => {
    await freezeAt(site, now);
    await site.sql(
      `insert into download_events (user_tier, downloaded_at)
       select 'free', $1::timestamptz - n * interval '1 hour' from generate_series(0, 99) n`,
      [now],
    );
    const { days } = await get('analytics/activity');
    expect(days.slice(-3).map(({ downloads }) => downloads)).toEqual([24, hours, 13]);

    await freezeAt(site, Date.parse(now) - DAY);
    const acrossTheChange = (await get('analytics/activity')).hours;
    expect(acrossTheChange.map(({ downloads }) => downloads)).toEqual(Array(24).fill(1));
  });
});

describe('the members table', () => {
  beforeAll(async () => {
    const zoe = await joins('2026-12-01T10:00Z', 'c@example.com', 'Zoë Müller');
    await joins('2026-12-02T10:00Z', 'b_b@example.com', 'Émile Ødegård');
    await joins('2026-12-03T10:00Z', 'a@example.org', 'Жанна 100%');
    await joins('2026-12-04T10:00Z', 'd@example.com', 'anna Strauß');
    await site.sql(`update users set email_verified_at = null where email = 'd@example.com'`);
    const gift = { endsAt: '2027-01-01T02:00:00Z' };
    await site.admin.put(`/api/admin/users/${zoe.id}/gift`).send(gift).expect(200);
  });
  afterAll(forgetMembers);

  const [ZOE, EMILE, ZHANNA, ANNA] = ['Zoë Müller', 'Émile Ødegård', 'Жанна 100%', 'anna Strauß'];

  test.each([
    [{}, [ANNA, ZHANNA, EMILE, ZOE, 'Owner']],
    [{ order: 'asc', limit: 2 }, ['Owner', ZOE]],
    [{ sort: 'name' }, [ANNA, EMILE, 'Owner', ZOE, ZHANNA]],
    [{ sort: 'email', order: 'desc' }, ['Owner', ANNA, ZOE, EMILE, ZHANNA]],
    [{ limit: 2, offset: 2 }, [EMILE, ZOE]],
    [{ limit: 1, offset: 3 }, [ZOE]],
    [{ limit: 3, offset: 3 }, [ZOE, 'Owner']],
    [{ offset: 5 }, []],
    [{ filter: 'pro' }, [ZOE]],
    [{ filter: 'free', sort: 'name' }, [ANNA, EMILE, 'Owner', ZHANNA]],
    [{ filter: 'admin' }, ['Owner']],
    [{ filter: 'unverified' }, [ANNA]],
    [{ filter: 'paying-twice' }, []],
    [{ q: 'MULLER zoe' }, [ZOE]],
    [{ q: 'odegard' }, [EMILE]],
    [{ q: 'strauss' }, [ANNA]],
    [{ q: 'Ánna' }, [ANNA]],
    [{ q: 'жАННА' }, [ZHANNA]],
    [{ q: ' @EXAMPLE.org ' }, [ZHANNA]],
    [{ q: '%' }, [ZHANNA]],
    [{ q: '％' }, [ZHANNA]],
    [{ q: '_' }, [EMILE]],
    [{ q: '\\' }, []],
    [{ q: 'example.com', filter: 'pro' }, [ZOE]],
  ])('%j lists %j', async (query, expected) => {
    expect(await names(query)).toEqual(expected);
  });

  test("a row has the member's standing and nothing secret", async () => {
    expect(await get('users', { q: 'zoe' })).toEqual({
      total: 1,
      totalIsCapped: false,
      items: [
        {
          id: expect.any(String),
          email: 'c@example.com',
          fullName: ZOE,
          role: 'member',
          emailVerified: true,
          createdAt: '2026-12-01T10:00:00.000Z',
          tier: 'pro',
          source: 'gift',
          subscriptionTier: 'Gift',
          subscriptionEnd: '2027-01-01T02:00:00.000Z',
          renews: false,
          paysTwice: false,
        },
      ],
    });
  });

  test.each(['sort=password', 'filter=gold', 'limit=101', 'offset=-1', `q=${'x'.repeat(201)}`])(
    'refuses %.20s',
    (query) => site.admin.get(`/api/admin/users?${query}`).expect(400),
  );

  test('users.csv has its six columns, local dates, a byte-order mark and CRLF', async () => {
    const { text, headers } = await csv('users.csv');
    expect(headers['content-type']).toBe('text/csv; charset=utf-8');
    expect(headers['content-disposition']).toMatch(/^attachment; filename="?users-2026-12-04\.csv/);
    expect(text.split('\r\n')).toEqual([
      '\uFEFFName,Email,Status,Join Date,Subscription Tier,Subscription End Date',
      'anna Strauß,d@example.com,Free,2026-12-04,Free account,',
      'Жанна 100%,a@example.org,Free,2026-12-03,Free account,',
      'Émile Ødegård,b_b@example.com,Free,2026-12-02,Free account,',
      'Zoë Müller,c@example.com,Pro,2026-12-01,Gift,2026-12-31',
      `Owner,${OWNER.email},Free,2024-12-31,Free account,`,
      '',
    ]);
  });

  test('users.csv follows the search and the filter, and is audited', async () => {
    expect((await csv('users.csv?filter=pro')).rows.map(([name]) => name)).toEqual(['Name', ZOE]);
    expect((await csv('users.csv?q=nobody')).rows).toHaveLength(1);
    expect((await get('audit')).items.map(({ action }) => action)).toContain('Exported members');
  });

  test.each([
    ['=1+1', "'=1+1"],
    ['=1+1\nsecond line', "'=1+1\nsecond line"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['\t=1', "'\t=1"],
    ['Ann "Nutmeg", Jr.', 'Ann "Nutmeg", Jr.'],
    ['', 'Unknown'],
  ])('the name %j is exported as %j', async (name, cell) => {
    await site.sql(`update users set full_name = $1 where email = 'd@example.com'`, [name]);
    expect((await csv('users.csv?filter=unverified')).rows[1][0]).toBe(cell);
  });
});

describe('with more members than one batch, who all joined in the same millisecond', () => {
  beforeAll(() =>
    site.sql(
      `insert into users (id, email, full_name, role, created_at)
       select gen_random_uuid(), n || '@example.net', 'Crowd', 'member', '2026-06-01' from generate_series(1, 1100) n`,
    ),
  );
  afterAll(forgetMembers);

  test('a search stops counting at 1,000 and still pages to the end', async () => {
    const last = await get('users', { q: 'crowd', offset: 1090 });
    expect(last).toMatchObject({ total: 1000, totalIsCapped: true });
    expect(last.items).toHaveLength(10);
    expect(await get('users')).toMatchObject({ total: 1101, totalIsCapped: false });
  });

  test('a search that matches thousands finds the same first and last as one that matches few', async () => {
    const emails = async (query) =>
      (await get('users', { sort: 'email', ...query })).items.map(({ email }) => email);
    await site.sql(
      `insert into users (id, email, full_name, role, created_at)
       select gen_random_uuid(), 'z' || n || '@example.net', 'Throng', 'member', now() from generate_series(1, 5000) n`,
    );
    expect(await emails({ q: '.net' })).toEqual(await emails({ q: 'crowd' }));
    expect(await emails({ q: '.net', offset: 6090 })).toEqual(
      await emails({ q: 'throng', offset: 4990 }),
    );
    await site.sql(`delete from users where full_name = 'Throng'`);
  });

  test('an export that is abandoned half-way is no error, and is still audited', async () => {
    const exported = async () =>
      (await site.sql(`select from audit_log where action = 'Exported members'`)).length;
    const before = await exported();
    const { accessToken } = (await site.guest.post('/api/auth/sign-in').send(OWNER)).body;
    const response = await fetch(`${site.url}/api/admin/exports/users.csv`, {
      headers: { Authorization: `Bearer ${accessToken}` },
    });
    expect(response.headers.get('transfer-encoding')).toBe('chunked');
    await response.body!.cancel();
    await eventually('the audit entry', async () => (await exported()) > before);
    expect(site.logged.filter((line) => line.includes('A request failed'))).toEqual([]);
  });

  test('the export and the pages list each once, in the same order', async () => {
    const paged = [];
    for (let offset = 0; offset < 1101; offset += 100)
      paged.push(...(await get('users', { limit: 100, offset })).items.map(({ email }) => email));
    expect(new Set(paged).size).toBe(1101);
    expect((await csv('users.csv')).rows.slice(1).map(([, email]) => email)).toEqual(paged);
  });
});

test('drill-stats.csv has its eight columns, and every drill, the most downloaded first', async () => {
  await freezeAt(site, '2026-12-05T02:00Z');
  await site.addDrill({ id: 'formula', title: '=1+1, "é"', isPro: true });
  await site.sql(
    `insert into download_events (drill_uid, user_tier, downloaded_at)
     select uid, case days when 1 then 'free' else 'pro' end, $1::timestamptz - days * interval '1 day'
     from drills, unnest(array[1, 10, 20, 40]) days where id = 'formula'`,
    [site.clock.now()],
  );
  const { text, headers, rows } = await csv('drill-stats.csv');
  expect(headers['content-disposition']).toContain('drill-stats-2026-12-04.csv');
  expect(text.split('\r\n').slice(0, 2)).toEqual([
    '\uFEFFDrill ID,Drill Title,Total Downloads,Last 30 Days,Last 7 Days,Pro User Downloads,Free User Downloads,Is Pro Drill',
    `formula,"'=1+1, ""é""",4,3,1,3,1,Yes`,
  ]);
  expect(rows).toHaveLength(5);
  expect(
    rows
      .find(([id]) => id === 'passing-triangle')!
      .slice(2)
      .join(),
  ).toBe('0,0,0,0,0,No');
});

test('revenue falls back to the tier table, and keeps other currencies apart', async () => {
  const standings = [
    ['active', 450, 'eur', null],
    ['active', null, 'usd', null],
    ['import', null, null, 'Enterprise'],
    ['import', null, null, 'Gold'],
  ];
  for (const standing of standings) {
    await site.sql(
      `insert into membership_history (user_id, at, tier, realm, status, monthly_amount, currency, tier_name)
       values ($1, $2, 'pro', 'live', $3, $4, $5, $6)`,
      [(await site.member()).id, site.clock.now(), ...standing],
    );
  }
  expect(await get('analytics/overview')).toMatchObject({
    subscribers: 4,
    monthlyRevenue: 499 + 1999,
    otherCurrencies: [{ currency: 'eur', amount: 450 }],
  });
  expect((await get('analytics/revenue')).months.at(-1)).toMatchObject({
    revenue: 2498,
    new: 2498,
  });
});

test('with no user at all, every figure is a number or has no base', async () => {
  await site.sql('delete from users');
  expect(await site.app.get(SiteReports).overview()).toMatchObject({
    totalUsers: 0,
    conversionRate: 0,
    growthRate: null,
    revenuePerUser: 0,
    revenuePerSubscriber: 0,
  });
});
