// A small history, and what each figure must be, worked out from docs/analytics.md without the code.
import { readFileSync } from 'node:fs';
import { Journeys } from '../../src/modules/identity';
import { Database } from '../../src/platform/database/database';
import { freezeAt } from '../support/frozen-clock';
import { savePlan } from '../support/plans';
import { useSite } from '../support/site';
import { saveTeam } from '../support/teams';

const site = useSite();
const NOW = '2026-04-15T12:00Z';
const DRILL = 'finishing-on-the-move';

const get = async (path: string) =>
  (await site.admin.get(`/api/admin/analytics/${path}`).expect(200)).body;
const paid = (trials, subscribers, payingNow) => ({ trials, subscribers, payingNow });
const figures = (signUps, trials, subscribers, payingNow, rate) => ({
  signUps,
  ...paid(trials, subscribers, payingNow),
  rate,
});
const NOBODY = figures(0, 0, 0, 0, null);

async function cohorts(of: string) {
  const all = (await get(`retention?of=${of}`)).cohorts;
  expect(all).toHaveLength(12);
  const cells = ({ months }) => months.map((it) => `${it.members}/${it.of}`).join(' ');
  return Object.fromEntries(all.filter((it) => it.size > 0).map((it) => [it.month, cells(it)]));
}

async function join(at: string, origin?: object) {
  await freezeAt(site, at);
  const member = await site.member();
  if (origin) await site.app.get(Journeys).cameFrom(member.id, origin);
  return member;
}

async function visit({ client }, at: string) {
  await freezeAt(site, at);
  await client.get('/api/membership').expect(200);
}

const STANDINGS = {
  trial: ['pro', 'trialing', 0],
  paid: ['pro', 'active', 499],
  overdue: ['pro', 'past_due', 499],
  fullDiscount: ['pro', 'active', 0],
  ended: ['free', 'canceled', 0],
  import: ['pro', 'import', null],
  gift: ['pro', 'gift', 0],
};

async function bill({ id }, history: Record<string, string>, realm: string | null = 'live') {
  if (realm) await site.app.get(Journeys).reach(id, 'subscription');
  for (const [at, standing] of Object.entries(history))
    await site.sql(
      `insert into membership_history (user_id, at, realm, tier, status, monthly_amount, currency)
       values ($1, $2, $3, $4, $5, $6, 'usd')`,
      [id, at.includes('T') ? at : `${at}T12:00Z`, realm, ...STANDINGS[standing]],
    );
}

function checkOut({ id }, at: string, cause: string, drillId?: string) {
  return site.sql(
    `insert into checkout_causes values ($1, $4, $2, (select uid from drills where id = $3))
     on conflict (user_id) do update set at = $4, cause = $2, drill_uid = excluded.drill_uid`,
    [id, cause, drillId, `${at}T11:00Z`],
  );
}

test('a new site has nobody, and no rate', async () => {
  await freezeAt(site, NOW);
  await site.setSettings({ timeZone: 'America/Los_Angeles' });
  expect(await get('funnel')).toEqual({ signUps: 0, practices: 0, teams: 0, ...paid(0, 0, 0) });
  expect(await get('sources')).toEqual({
    items: [],
    others: NOBODY,
    none: NOBODY,
    unknown: NOBODY,
  });
  expect(await get('upgrades')).toEqual({ causes: [], drills: [] });
  expect([await cohorts('visits'), await cohorts('payments')]).toEqual([{}, {}]);
});

describe('with a history', () => {
  const search = { referrer: 'search.example', firstPage: '/drills' };

  beforeAll(async () => {
    // Joins in January's last minute in Los Angeles, tries Pro, pays, and mends a failed renewal.
    const ann = await join('2026-02-01T07:59Z', search);
    const plan = await savePlan(ann.client);
    await ann.client.delete(`/api/plans/${plan.id}`).expect(204);
    await saveTeam(ann.client);
    await checkOut(ann, '2026-02-02', 'locked-drill', DRILL);
    await bill(ann, {
      '2026-02-02': 'trial',
      '2026-02-09': 'paid',
      '2026-03-30': 'overdue',
      '2026-04-02': 'paid',
    });
    await visit(ann, '2026-04-10T12:00Z');

    // Joins a minute later, stops paying in February's last minute, and comes back.
    const bo = await join('2026-02-01T08:00Z', { ...search, utmSource: 'Flyer', utmCampaign: 'x' });
    await savePlan(bo.client);
    await savePlan(bo.client);
    await checkOut(bo, '2026-02-05', 'season');
    await bill(bo, { '2026-02-05': 'paid', '2026-03-01T07:59Z': 'ended' });
    await checkOut(bo, '2026-03-20', 'pricing');
    await bill(bo, { '2026-03-20': 'paid' });
    // The clocks have changed, so March now ends an hour earlier in UTC.
    await visit(bo, '2026-04-01T06:59Z');

    // A trial whose first charge never comes.
    const cy = await join('2026-02-10T12:00Z', search);
    await checkOut(cy, '2026-02-11', 'video-preview', DRILL);
    await bill(cy, { '2026-02-11': 'trial', '2026-02-18': 'overdue', '2026-02-25': 'ended' });

    // Has Pro twice, and never pays.
    const di = await join('2026-02-20T12:00Z', { firstPage: '/' });
    await saveTeam(di.client);
    await bill(di, { '2026-02-21': 'gift' }, null);
    await bill(di, { '2026-03-21': 'fullDiscount' });
    await visit(di, '2026-04-01T07:00Z');

    // Moved in with paid time, which runs out.
    const ed = await join('2026-03-05T12:00Z');
    await checkOut(ed, '2026-03-06', 'season');
    await bill(ed, { '2026-03-06': 'import', '2026-04-05': 'ended' });

    // Joined exactly 30 days ago, and paid in a mode that the site is not using.
    const flo = await join('2026-03-16T12:00Z', search);
    await checkOut(flo, '2026-03-17', 'own-drills', DRILL);
    await bill(flo, { '2026-03-17': 'paid' }, 'test');

    // Joined just after, and paid in that mode and then in the sandbox, which the site is using.
    const gus = await join('2026-03-16T12:00:00.001Z', { firstPage: '/' });
    await checkOut(gus, '2026-03-17', 'plan-limit');
    await bill(gus, { '2026-03-16T13:00Z': 'paid' }, 'test');
    await bill(gus, { '2026-03-17': 'paid' }, 'sandbox');

    // Neither an admin nor a deleted member is in any figure.
    const [admin, gone] = [await join(NOW, search), await join(NOW, search)];
    for (const member of [admin, gone]) {
      await savePlan(member.client);
      await checkOut(member, '2026-04-15', 'locked-drill', DRILL);
      await bill(member, { [NOW]: 'paid' });
    }
    await site.sql(`update users set role = 'admin' where id = $1`, [admin.id]);
    await site.admin.delete(`/api/admin/users/${gone.id}`).expect(204);
  });

  test('the funnel counts each member once in each step', async () => {
    expect(await get('funnel')).toEqual({ signUps: 7, practices: 2, teams: 2, ...paid(2, 4, 3) });
    const recent = { signUps: 1, practices: 0, teams: 0, ...paid(0, 1, 1) };
    expect(await get('funnel?days=30')).toEqual(recent);
  });

  test('sources tell direct from unknown', async () => {
    expect(await get('sources')).toEqual({
      items: [
        { name: 'search.example', ...figures(3, 2, 1, 1, 33.3) },
        { name: 'flyer', ...figures(1, 0, 1, 1, 100) },
      ],
      others: NOBODY,
      none: figures(2, 0, 1, 1, 50),
      unknown: figures(1, 0, 1, 0, 100),
    });
    const items = async (query) => (await get(`sources?${query}`)).items;
    expect(await items('by=referrer')).toEqual([
      { name: 'search.example', ...figures(4, 2, 2, 2, 50) },
    ]);
    expect(await items('by=campaign')).toEqual([{ name: 'x', ...figures(1, 0, 1, 1, 100) }]);
    expect(await items('by=medium')).toEqual([]);
    expect(await items('by=page&days=30')).toEqual([{ name: '/', ...figures(1, 0, 1, 1, 100) }]);
  });

  test('a window counts the part of its first day, and each whole day once', async () => {
    const signUps = async (days: number) => {
      const { items, none, unknown } = await get(`sources?days=${days}`);
      return [items.map((it) => `${it.name} ${it.signUps}`), none.signUps, unknown.signUps];
    };
    expect(await signUps(30)).toEqual([[], 1, 0]);
    expect(await signUps(31)).toEqual([['search.example 1'], 1, 0]);
    // This window begins a few hours after Ann and Bo joined.
    expect(await signUps(73)).toEqual([['search.example 2'], 2, 1]);
    expect(await signUps(74)).toEqual([['search.example 3', 'flyer 1'], 2, 1]);
  });

  test('a trial is no payment, and a returner counts under both causes', async () => {
    expect(await get('upgrades')).toEqual({
      causes: [
        { cause: 'locked-drill', ...paid(1, 1, 1) },
        { cause: 'plan-limit', ...paid(0, 1, 1) },
        { cause: 'pricing', ...paid(0, 1, 1) },
        { cause: 'season', ...paid(0, 1, 0) },
        { cause: 'video-preview', ...paid(1, 0, 0) },
        { cause: null, ...paid(0, 1, 0) },
      ],
      drills: [{ id: DRILL, title: 'Finishing on the Move', ...paid(2, 1, 1) }],
    });
    const recent = await get('upgrades?days=30');
    expect(recent.causes.map(({ cause }) => cause)).toEqual(['plan-limit', 'pricing']);
    expect(recent.drills).toEqual([]);
  });

  test("retention goes by the months of the site's time zone", async () => {
    expect(await cohorts('visits')).toEqual({
      '2026-01': '1/1 1/1 1/1 1/1',
      '2026-02': '3/3 2/3 1/3',
      '2026-03': '3/3 0/3',
    });
    expect(await cohorts('payments')).toEqual({
      '2026-01': '0/0 1/1 1/1 1/1',
      '2026-02': '0/1 1/1 1/1',
      '2026-03': '2/2 1/2',
    });
    await site.setSettings({ timeZone: 'UTC' });
    expect(await cohorts('visits')).toEqual({ '2026-02': '4/4 3/4 3/4', '2026-03': '3/3 0/3' });
    expect(await cohorts('payments')).toEqual({ '2026-02': '2/2 2/2 2/2', '2026-03': '2/2 1/2' });
  });

  test('sources past the first 20 are added up', async () => {
    await site.sql(
      `insert into users (id, email, full_name, role, created_at)
       select gen_random_uuid(), n || '@many.example', 'Many', 'member', $1 from generate_series(1, 21) n`,
      [NOW],
    );
    await site.sql(
      `update member_journeys set source = user_id, referrer = '', first_page = '', utm_medium = '',
         utm_campaign = '' where joined_at = $1 and not is_admin`,
      [NOW],
    );
    const { items, others } = await get('sources');
    expect([items.length, others]).toEqual([20, figures(3, 0, 0, 0, 0)]);
  });

  test('a checkout that was given up long ago is no cause, but one before a long trial is', async () => {
    const [gaveUp, tried] = [await join(NOW), await join(NOW)];
    for (const member of [gaveUp, tried]) await checkOut(member, '2026-01-01', 'collections');
    await bill(gaveUp, { '2026-02-01': 'paid' });
    await bill(tried, { '2026-01-01': 'trial', '2026-04-01': 'paid' });
    expect((await get('upgrades')).causes).toContainEqual({
      cause: 'collections',
      ...paid(1, 1, 1),
    });
  });

  test('an older site gets its payments and teams, and no source is made up', async () => {
    const [funnel, payments] = [await get('funnel'), await cohorts('payments')];
    await site.app.get(Database).withConnection((connection) =>
      connection.query(`drop table member_journeys, sign_up_days, checkout_causes, subscriber_spans cascade;
        drop function begin_journeys, follow_user_in_journey, follow_sign_ups, note_span, note_new_span cascade;
        ${readFileSync('migrations/0048-growth.sql', 'utf8')}`),
    );
    // A plan that was deleted before has left no trace.
    expect(await get('funnel')).toEqual({ ...funnel, practices: 1 });
    expect(await cohorts('payments')).toEqual(payments);
    expect(await get('sources')).toMatchObject({
      items: [],
      none: NOBODY,
      unknown: { signUps: 30 },
    });
  });
});
