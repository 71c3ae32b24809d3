// A database as 0.2.0 left it, with the rollups that its own triggers made, is opened by this release.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { StarterLibrary } from '../../src/modules/catalog';
import { Uploads } from '../../src/modules/media';
import { buildSchema } from '../../src/platform/backup/schema';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { loadConfig } from '../../src/platform/config/load-config';
import { migrationNames } from '../../src/platform/database/migration-files';
import { withClient } from '../../src/platform/database/with-client';
import { OWNER, useSite } from '../support/site';

const site = useSite();

const RELEASED = migrationNames().filter((name) => name < '0016');
const [ANN, BEN, CAT, DAN] = [1, 2, 3, 4].map((n) => `00000000-0000-4000-8000-00000000000${n}`);

// Ann subscribes, Ben has a gift, Cat used to subscribe, and Dan did until he deleted his account.
const ROWS = `
  update catalog_state set samples_installed = true;
  insert into users (id, email, full_name, role, email_verified_at, created_at)
  select id::uuid, name || '@example.com', name, 'member', now(), now() - interval '100 days'
  from (values ('${ANN}', 'ann'), ('${BEN}', 'ben'), ('${CAT}', 'cat'), ('${DAN}', 'dan')) it (id, name);

  insert into drills (id, title, search_title, search_text, description, setup, video, thumbnail, pdf,
    categories, tags, search_tags, objectives, progressions, regressions, steps, coaching_points,
    equipment, is_pro, published, version, created_at, updated_at, published_at)
  select id, id, id, id, '', '', '', '', 'https://example.com/card.pdf',
    '[]', '[]', '[]', '[]', '[]', '[]', '[]', '[]', '{}', false, true, 1, now(), now(), now()
  from unnest(array['unused', 'rondo', 'deleted']) id;

  insert into prices (id) values ('monthly');
  insert into subscriptions (id, user_id, realm, status, price_id, monthly_amount, currency,
    started_at, period_end, collection_paused, has_given_pro)
  values ('sub', '${ANN}', 'live', 'active', 'monthly', 499, 'usd', now(), now() + interval '9 days', false, true);
  insert into gifts values ('${BEN}', now(), null);
  insert into membership_history (user_id, at, tier, status, realm, monthly_amount, currency) values
    ('${ANN}', now() - interval '90 days', 'pro', 'trialing', 'live', 0, 'usd'),
    ('${ANN}', now() - interval '80 days', 'pro', 'active', 'live', 499, 'usd'),
    ('${BEN}', now() - interval '70 days', 'pro', 'gift', null, 0, null),
    ('${CAT}', now() - interval '60 days', 'pro', 'active', 'live', 499, 'usd'),
    ('${CAT}', now() - interval '50 days', 'free', 'canceled', 'live', 0, null),
    ('${DAN}', now() - interval '40 days', 'pro', 'active', 'live', 499, 'usd'),
    ('${DAN}', now() - interval '30 days', 'free', 'none', 'live', 0, null);

  insert into download_events (drill_uid, user_id, user_tier, uses_allowance, downloaded_at) values
    (2, '${ANN}', 'pro', false, now() - interval '20 days'),
    (2, '${CAT}', 'free', true, now() - interval '2 days'),
    (3, '${DAN}', 'pro', false, now() - interval '35 days');

  insert into plans (id, user_id, title, age, players, notes, version, share_token, created_at, updated_at)
  values ('${CAT}', '${CAT}', 'Tuesday', 9, 8, '', 1, 'token', now(), now());
  insert into plan_blocks
  select '${CAT}', uid, id, uid, false, title, null, 10, '', '' from drills where uid > 1;
  insert into audit_log (at, actor_id, action, member_id) values (now(), '${DAN}', 'Gave Pro', '${BEN}');

  delete from drills where id = 'deleted';
  delete from users where id = '${DAN}'`;

const UNCHANGED = [
  'select id, email, full_name, search_text, created_at from users where role = $$member$$',
  'select * from membership_history',
  'select * from standings',
  'select * from standing_changes',
  'select * from download_events',
  'select start, by_pro, by_free from download_quarters',
  'select drill_uid, by_pro, by_free from download_totals where by_pro + by_free > 0',
  `select plan_id, position, key, drill_uid, is_free_text, title, phase, minutes, notes, reason
     from plan_blocks`,
];

async function rowsOf(client, queries: string[]) {
  const found = [];
  for (const query of queries)
    found.push((await client.query(`select it::text from (${query}) it order by 1`)).rows);
  return found;
}

async function onDatabase(work) {
  const server = await startDatabaseServer(loadConfig(site.env));
  return withClient(server, work).finally(() => server.stop());
}

const get = async (path: string) => (await site.admin.get(`/api/admin/${path}`).expect(200)).body;
const emailsOf = async (filter: string) =>
  (await get(`users?filter=${filter}&sort=email&order=asc`)).items.map(({ email }) => email);

let before;

/** Starts this release on 0.2.0's schema, with the rows that `fill` puts there. */
async function upgradeFrom(fill, env = {}) {
  await site.restart(env, () =>
    onDatabase(async (client) => {
      await client.query('drop schema public cascade; create schema public');
      await buildSchema(client, RELEASED);
      await client.query('insert into migrations (name) select unnest($1::text[])', [RELEASED]);
      await fill(client);
    }),
  );
  site.admin = await site.signIn(OWNER.email, OWNER.password);
}

beforeAll(
  () =>
    upgradeFrom(async (client) => {
      await client.query(ROWS);
      before = await rowsOf(client, [
        ...UNCHANGED,
        'select id, standing_id, subscribed_since from users where standing_id is not null',
      ]);
    }),
  120_000,
);

it('keeps every row', async () => {
  expect(before.map((rows) => rows.length)).toEqual([3, 7, 5, 7, 3, 3, 2, 2, 3]);
  const queries = [...UNCHANGED, 'select * from member_standings'];
  expect(await onDatabase((client) => rowsOf(client, queries))).toEqual(before);
});

it('reports the same members, downloads and admin actions', async () => {
  expect(await emailsOf('pro')).toEqual(['ann@example.com', 'ben@example.com']);
  expect(await emailsOf('free')).toEqual(['cat@example.com', OWNER.email]);
  expect(await get('analytics/overview')).toMatchObject({
    proMembers: 2,
    subscribers: 1,
    monthlyRevenue: 499,
  });
  expect(await get('analytics/downloads')).toMatchObject({ total: 3, ofDeletedDrills: 1 });
  expect((await get('analytics/drills')).items).toMatchObject([
    { id: 'rondo', total: 2, last7Days: 1, proDownloads: 1, freeDownloads: 1 },
    { id: 'unused', total: 0, last7Days: 0, proDownloads: 0, freeDownloads: 0 },
  ]);
  expect((await get('audit')).items).toMatchObject([
    { action: 'Gave Pro', actor: null, member: { id: BEN, email: 'ben@example.com' } },
  ]);
});

it('goes on from there', async () => {
  await site.admin.delete(`/api/admin/users/${BEN}/gift`).expect(200);
  await site.admin.put(`/api/admin/users/${CAT}/gift`).send({}).expect(200);
  expect(await emailsOf('pro')).toEqual(['ann@example.com', 'cat@example.com']);

  const { client } = await site.member();
  for (const id of ['rondo', 'unused']) await client.post(`/api/drills/${id}/download`).expect(200);
  expect((await get('analytics/drills')).items).toMatchObject([{ total: 3 }, { total: 1 }]);

  await site.admin.put('/api/admin/drills/rondo').send({ id: 'rondo', title: 'Rondo' }).expect(200);
  expect(await site.sql('select title from plan_blocks order by position')).toEqual([
    { title: 'Rondo' },
    { title: 'deleted' },
  ]);
});

// The rows that 0.2.0 wrote for a local site with its 56 starters. The owner reworded one, renamed
// one, and in bulk unpublished one and made one Pro. A coach saved a suggested plan, and hearted
// and downloaded its first drill.
describe('the starter drills of a 0.2.0 site', () => {
  const old = JSON.parse(
    gunzipSync(readFileSync('test/fixtures/starter-site-0.2.0.json.gz')).toString(),
  );
  const OWNERS = ['end-zone-game', 'my-name'];
  const ACCESS = {
    'clean-your-yard': { published: false, isPro: false },
    'find-the-target': { published: true, isPro: true },
  };
  const ALL = readdirSync('samples/drills');
  const NEW = ALL.filter((id) => !old.drills.some((it) => it.starter_id === id));
  const DELETED = 'guard-the-castle';

  const fileOf = (id: string) =>
    JSON.parse(readFileSync(`samples/drills/${id}/drill.json`, 'utf8'));
  const open = async (id: string) => (await site.admin.get(`/api/drills/${id}`).expect(200)).body;
  const status = () => get('starter-library');
  const catchUp = () => site.app.get(StarterLibrary).catchUp({ localMode: true });
  const versions = () => site.sql('select id, version from drills order by uid');
  const asIfJustUpgraded = () => site.sql('update catalog_state set shipped_starters = default');

  async function fill(client) {
    await client.query('update catalog_state set samples_installed = true');
    for (const [table, rows] of Object.entries<object[]>(old)) {
      const columns = Object.keys(rows[0]).filter(
        (it) => table !== 'users' || it !== 'search_text',
      );
      await client.query(
        `insert into ${table} (${columns}) overriding system value
         select ${columns} from json_populate_recordset(null::${table}, $1)`,
        [JSON.stringify(rows)],
      );
    }
    await client.query(`select setval(pg_get_serial_sequence('drills', 'uid'), 100)`);
  }

  beforeAll(() => upgradeFrom(fill, { PUBLIC_URL: 'http://drills.example.com' }), 120_000);
  afterEach(() => jest.restoreAllMocks());

  it('are updated at start, and a public site is only offered the new ones', async () => {
    expect(await status()).toMatchObject({ toAdd: NEW.length, toUpdate: 0, toRemove: 52 });
    for (const { id, created_at } of old.drills.filter((it) => !OWNERS.includes(it.id))) {
      // The server works out the totals of kit that is counted for each player or pair.
      const said = { ...fileOf(id), ...ACCESS[id], equipment: expect.any(Object) };
      expect(await open(id)).toMatchObject({ ...said, createdAt: new Date(created_at).toJSON() });
    }
  });

  it('stay as they were if the owner changed their content', async () => {
    const now = await site.sql(
      'select to_json(d) as row from drills d where id = any($1) order by id',
      [OWNERS],
    );
    const then = old.drills.filter(({ id }) => OWNERS.includes(id));
    expect(now.map(({ row }) => row)).toMatchObject(then.sort((a, b) => a.id.localeCompare(b.id)));
    expect(await open('keeper-footwork-and-catch')).toMatchObject({ id: 'my-name' });
  });

  it('keep their favorites, downloads and places in a saved plan', async () => {
    const coach = await site.signIn('coach@example.com', 'fixture-password');
    expect((await coach.get('/api/favorites/ids')).body.ids).toEqual(['traffic-lights']);
    expect((await get('analytics/drills')).items[0]).toMatchObject({
      id: 'traffic-lights',
      total: 1,
    });
    const { blocks } = (await coach.get(`/api/plans/${old.plans[0].id}`).expect(200)).body;
    expect(blocks).toMatchObject(
      ['traffic-lights', 'rob-the-nest', 'sharks-and-minnows', 'first-match'].map((id, at) => ({
        drillId: id,
        drillRemoved: false,
        minutes: old.plan_blocks[at].minutes,
        drill: { steps: fileOf(id).steps },
      })),
    );
    for (const { groups } of blocks) expect(groups.reduce((a, b) => a + b)).toBe(11);
  });

  it('lose a field that the new version leaves out, once, however many instances start', async () => {
    await site.sql(`update drills set starter_digest = 'older', prevents_injury = true, is_pro = true
      where id = 'first-match'`);
    const { version } = await open('first-match');
    await Promise.all([catchUp(), catchUp()]);
    expect(await open('first-match')).toMatchObject({
      preventsInjury: false,
      isPro: true,
      version: version + 1,
    });
  });

  it('are still updated once scheduled or made Pro, and are then not removed', async () => {
    const ids = ['gate-hunt'];
    const publishAt = new Date(site.clock.now().getTime() + 86_400_000).toJSON();
    const { toRemove } = await status();
    for (const change of [{ action: 'make-pro' }, { action: 'schedule', publishAt }])
      await site.admin
        .post('/api/admin/drills/bulk')
        .send({ ids, ...change })
        .expect(200);
    await site.sql(`update drills set starter_digest = 'older', setup = '' where id = 'gate-hunt'`);
    await catchUp();
    const { setup } = fileOf('gate-hunt');
    expect(await open(ids[0])).toMatchObject({ setup, isPro: true, published: false, publishAt });
    expect(await status()).toMatchObject({ toUpdate: 0, toRemove: toRemove - 1 });
  });

  it('wait for the next start if the file store fails', async () => {
    await site.sql(`update drills set starter_digest = 'older' where id = 'passing-triangle'`);
    jest
      .spyOn(site.app.get(Uploads), 'store')
      .mockRejectedValueOnce(new Error('The store is down'));
    await catchUp();
    expect(await status()).toMatchObject({ toUpdate: 1 });
    await catchUp();
    expect(await status()).toMatchObject({ toUpdate: 0 });
    await site.guest.head((await open('passing-triangle')).video).expect(200);
  });

  it('are joined by the new ones only on a local site that still has them all', async () => {
    await site.sql(`create table set_aside as select * from drills where id = '${DELETED}';
      delete from drills where id = '${DELETED}'`);
    await asIfJustUpgraded();
    await catchUp();
    expect(await status()).toMatchObject({ toAdd: NEW.length + 1 });

    await site.sql(`insert into drills overriding system value select * from set_aside;
      drop table set_aside`);
    await asIfJustUpgraded();
    await site.restart({ PUBLIC_URL: undefined });
    expect(await status()).toMatchObject({ toAdd: 0, toUpdate: 0 });
    expect(await versions()).toHaveLength(ALL.length);
  });

  it('stay deleted, and a start with nothing new changes none', async () => {
    await site.admin.delete(`/api/admin/drills/${NEW[0] ?? DELETED}`).expect(204);
    const before = await versions();
    await catchUp();
    expect(await versions()).toEqual(before);
  });
});
