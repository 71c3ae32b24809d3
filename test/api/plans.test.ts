import { PlanStore } from '../../src/modules/planning/domain/plan';
import { Database } from '../../src/platform/database/database';
import { addPlannable, blocksOf, endPro, savePlan, sharePlan, SQUAD } from '../support/plans';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();

const open = async (client, { id }) => (await client.get(`/api/plans/${id}`).expect(200)).body;
const put = (client, plan, changes = {}) =>
  client.put(`/api/plans/${plan.id}`).send({ ...plan, ...changes });
const add = (client, { id }, drillId) => client.post(`/api/plans/${id}/blocks`).send({ drillId });
const list = async (client) => (await client.get('/api/plans').expect(200)).body;
const follow = (token, client = site.guest) => client.post('/api/plans/shared').send({ token });
const editDrill = (id, fields) =>
  site.admin
    .put(`/api/admin/drills/${id}`)
    .send({ id, title: id, ...fields })
    .expect(200);
const titlesOf = ({ blocks }) => blocks.map(({ title }) => title);

let coach;

beforeAll(async () => {
  await site.sql('delete from drills');
  await addPlannable(site, 'warm', { phase: 'warm-up' });
  await addPlannable(site, 'pairs', { playersMin: 4, playersMax: 6, oddRole: 'server' });
  await addPlannable(site, 'headers', { involvesHeading: true });
  await addPlannable(site, 'big-game', { phase: 'game', playersMin: 10, minutes: 25 });
  await addPlannable(site, 'small-game', { phase: 'game', playersMax: 9 });
  await addPlannable(site, 'pro', { isPro: true });
  await addPlannable(site, 'draft', { published: false });
  coach = (await site.proMember()).client;
});

describe('a plan', () => {
  it('is saved from a suggestion, and works out the same groups, times and kit', async () => {
    const request = { ...SQUAD, minutes: 60, equipment: { balls: 5, cones: 20 } };
    const { body } = await coach.post('/api/plans/suggest').send(request).expect(200);
    const plan = await savePlan(coach, body);
    const { blocks, kit } = body;
    expect(plan).toMatchObject({ ...request, kit, blocks, title: 'Practice', version: 1 });
    expect(await open(coach, plan)).toEqual(plan);
  });

  it('keeps its problem and space through saves, copies and its link, until they are cleared', async () => {
    const area = { length: 30, width: 20 };
    await addPlannable(site, 'sized', {
      area,
      areaSizes: [{ ageMax: 9, length: 20, width: 16 }],
      playersMax: 12,
    });
    const wish = { problem: 'bunching', space: { length: 28, width: 15 } };
    const plan = await savePlan(coach, { ...wish, blocks: blocksOf('sized') });
    expect(plan.blocks[0]).toMatchObject({
      area: { length: 20, width: 15 },
      adaptations: ['The area is made smaller to fit your space.'],
    });
    const absent = { problem: undefined, space: undefined, version: undefined };
    expect((await put(coach, plan, absent).expect(200)).body).toMatchObject(wish);
    expect((await coach.post(`/api/plans/${plan.id}/copy`)).body).toMatchObject(wish);
    expect((await follow(await sharePlan(coach, plan))).body).toMatchObject(wish);
    for (const bad of [{ problem: 'rain' }, { space: { length: 1, width: 1 } }])
      await put(coach, plan, { ...absent, ...bad }).expect(400);

    const cleared = { problem: null, space: null };
    const { body } = await put(coach, plan, { ...absent, ...cleared }).expect(200);
    const blocks = [{ area: { length: 20, width: 16 }, adaptations: [] }];
    expect(body).toMatchObject({ ...cleared, blocks });
    await site.admin.delete('/api/admin/drills/sized');
  });

  it("takes a coach's own edits, keeps the totals current and warns of misfits", async () => {
    const plan = await savePlan(coach, { notes: 'Kept', blocks: blocksOf('warm', 'pairs') });
    const [warm, pairs] = plan.blocks;
    const talk = { key: 'talk', title: '<b>Talk</b> ⚽', minutes: 4, notes: 'One\nTwo' };
    const blocks = [{ ...pairs, minutes: 20 }, talk, warm, warm, ...blocksOf('headers')];
    const details = { title: 'Tuesday', date: '2032-02-29', time: '18:30', category: 'Passing' };
    const { body } = await put(coach, plan, { ...details, notes: undefined, blocks }).expect(200);

    expect(body).toMatchObject({ ...details, notes: 'Kept', version: 2, minutes: 69 });
    expect(body.kit).toEqual({ balls: 2, cones: 8 });
    expect(body.blocks).toMatchObject([
      { key: pairs.key, groups: [6, 5], roles: [null, 'server'], waterBreakAt: 18, warning: null },
      { ...talk, startsAt: 20, drill: null, drillRemoved: false, groups: [] },
      { key: warm.key, drill: { steps: ['First step of warm.'] } },
      { key: expect.not.stringMatching(warm.key), drillId: 'warm' },
      { warning: 'It involves heading, which is not for ages 10 and under.' },
    ]);
    expect((await list(coach)).items[0]).toEqual({
      ...{ id: plan.id, title: 'Tuesday', date: '2032-02-29', time: '18:30', ...SQUAD },
      ...{ minutes: 69, blockCount: 5, isShared: false, updatedAt: body.updatedAt },
      drillIds: ['pairs', 'warm', 'warm', 'headers'],
    });
  });

  it('refuses all but one of several saves of the same version', async () => {
    const plan = await savePlan(coach);
    const answers = await Promise.all(['A', 'B', 'C'].map((title) => put(coach, plan, { title })));
    expect(answers.map(({ body }) => body.code).sort()).toEqual([
      'edit_conflict',
      'edit_conflict',
      undefined,
    ]);
    await put(coach, plan, { version: undefined }).expect(200);
  });

  it('gets a drill from its card in the place for its phase, once', async () => {
    const plan = await savePlan(coach, { blocks: [{ title: 'Hello', minutes: 2 }] });
    for (const id of ['big-game', 'warm', 'pairs', 'headers'])
      await add(coach, plan, id).expect(200);
    const saved = await open(coach, plan);
    expect(titlesOf(saved)).toEqual(['Hello', 'warm', 'pairs', 'headers', 'big-game']);
    expect(saved).toMatchObject({ minutes: 72, version: 5 });
    expect((await add(coach, plan, 'warm').expect(409)).body.code).toBe('already_in_plan');
    await add(site.admin, await savePlan(site.admin), 'draft').expect(404);

    const full = await savePlan(coach, { blocks: blocksOf(...Array(30).fill('warm')) });
    await add(coach, full, 'pairs').expect(400, /at most 30 blocks/);
  });

  it('is copied without its date and link, and deleted', async () => {
    const title = '⚽'.repeat(100);
    const plan = await savePlan(coach, { title, date: '2030-01-31', blocks: blocksOf('warm') });
    const token = await sharePlan(coach, plan);
    const copy = (await coach.post(`/api/plans/${plan.id}/copy`).expect(201)).body;
    expect(copy).toMatchObject({ date: null, shareUrl: null, blocks: plan.blocks });
    expect(copy.title).toBe(`${'⚽'.repeat(93)} (copy)`);

    await coach.delete(`/api/plans/${plan.id}`).expect(204);
    await coach.get(`/api/plans/${plan.id}`).expect(404);
    await follow(token).expect(404);
    await put(coach, copy).expect(200);
  });

  it('does not exist for anyone else, admins included', async () => {
    const plan = await savePlan(coach, { date: '2030-01-31' });
    const routes =
      'get ,put ,delete ,post /copy,post /blocks,post /download,put /share,delete /share,get /offline,get /calendar.ics';
    for (const [method, suffix] of routes.split(',').map((it) => it.split(' '))) {
      const request = site.admin[method](`/api/plans/${plan.id}${suffix}`);
      await request.send({ ...plan, drillId: 'warm' }).expect(404, /Plan not found/);
    }
    expect(await open(coach, plan)).toEqual(plan);
  });

  it.each([
    [{ blocks: undefined }, 'blocks is required'],
    [{ blocks: [null] }, 'blocks must be a list of objects'],
    [{ blocks: [[]] }, 'blocks must be a list of objects'],
    [{ blocks: Array(31).fill({ title: 'A', minutes: 1 }) }, 'at most 30 items'],
    [
      { blocks: [{ title: 'A', minutes: 0 }] },
      'blocks.0.minutes must be a whole number from 1 to 180',
    ],
    [{ blocks: [{ title: ' ', minutes: 5 }] }, 'needs a title'],
    [{ blocks: blocksOf('draft') }, 'There is no drill "draft"'],
    [{ title: 'x'.repeat(101) }, 'at most 100 characters'],
    [{ notes: 'x'.repeat(2001) }, 'at most 2000 characters'],
    [{ date: '2031-02-29' }, 'date must be a date'],
    [{ date: '2031-02-01T10:00' }, 'date must be a date'],
    [{ time: '24:00' }, 'time must be a time'],
  ])('is refused for bad input %#', async (fields, detail) => {
    const request = coach.post('/api/plans').send({ ...SQUAD, blocks: [], ...fields });
    expect((await request.expect(400)).body.detail).toContain(detail);
  });
});

describe('a write that is sent again', () => {
  const asWrite = (id) => ({ 'Idempotency-Key': `write-of-${id}` });

  it('makes one plan and one copy, even when they took the last free places', async () => {
    const { client } = await site.member();
    const create = () =>
      client
        .post('/api/plans')
        .set(asWrite('new'))
        .send({ ...SQUAD, blocks: [] });
    const { id } = await savePlan(client);
    const copy = () => client.post(`/api/plans/${id}/copy`).set(asWrite('copy'));
    const answers = await Promise.all([create(), create(), copy(), copy()]);
    answers.push(await create(), await copy());
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(201));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(2);
    expect((await list(client)).total).toBe(3);

    const remove = () => client.delete(`/api/plans/${answers[0].body.id}`).set(asWrite('delete'));
    await remove().expect(204);
    await remove().expect(204);
    await create().expect(404, /has since been deleted/);
    expect((await list(client)).total).toBe(2);
  });

  it('undoes nothing that came after it, and answers with the plan as it is', async () => {
    const plan = await savePlan(coach);
    const save = () => put(coach, plan, { notes: 'Meet at 5pm' }).set(asWrite('save'));
    const addWarm = () => add(coach, plan, 'warm').set(asWrite('add'));
    const unshare = () => coach.delete(`/api/plans/${plan.id}/share`).set(asWrite('unshare'));
    for (const write of [save, addWarm, unshare]) await write().expect(200);
    await put(coach, await open(coach, plan), { notes: 'Meet at 6pm', blocks: [] }).expect(200);
    await sharePlan(coach, plan);

    const latest = await open(coach, plan);
    for (const write of [save, addWarm, unshare])
      expect((await write().expect(200)).body).toEqual(latest);
  });
});

describe('the list of plans', () => {
  it('comes whole or in pages, and by date for a coach who says what day it is', async () => {
    const { client } = await site.proMember();
    const when = {
      evening: { date: '2030-01-31', time: '18:00' },
      old: { date: '2029-12-01' },
      undated: {},
      later: { date: '2030-02-07' },
      yesterday: { date: '2030-01-30' },
      morning: { date: '2030-01-31', time: '09:00' },
    };
    for (const [title, fields] of Object.entries(when))
      await savePlan(client, { title, ...fields });
    const titles = async (query) => {
      const { body } = await client.get('/api/plans').query(query).expect(200);
      expect(body.total).toBe(6);
      return body.items.map(({ title }) => title);
    };
    const today = '2030-01-31';
    expect(await titles({})).toEqual(Object.keys(when).reverse());
    expect(await titles({ today, limit: 4 })).toEqual(['morning', 'evening', 'later', 'undated']);
    expect(await titles({ today, limit: 4, offset: 4 })).toEqual(['yesterday', 'old']);
    await client.get('/api/plans?today=2030-02-30').expect(400, /today must be a date/);
    await client.get('/api/plans?limit=101').expect(400, /from 1 to 100/);
  });

  it('takes no new plan past 2,000, and loses none of those stored before', async () => {
    const { id, client } = await site.proMember();
    const plan = await savePlan(client);
    await site.sql(
      `insert into plans (id, user_id, title, age, players, notes, version, created_at, updated_at)
       select gen_random_uuid(), $1, 'Old', 9, 11, '', 1, now(), now() from generate_series(1, 2000)`,
      [id],
    );
    await client.post(`/api/plans/${plan.id}/copy`).expect(409, /at most 2,000 plans/);
    await put(client, plan, { title: 'Still mine' }).expect(200);
    const { items, limit } = await list(client);
    expect([items.length, limit]).toEqual([2001, null]);
    expect(items[0]).toMatchObject({
      title: 'Still mine',
      minutes: 0,
      blockCount: 0,
      drillIds: [],
    });
  });
});

describe('when a drill changes', () => {
  it('a plan follows its new name, and outlives it under that name', async () => {
    await addPlannable(site, 'doomed', { phase: 'game' });
    const plan = await savePlan(coach, { blocks: blocksOf('warm', 'doomed') });
    await editDrill('doomed', { id: 'renamed', title: 'Renamed' });
    expect((await open(coach, plan)).blocks[1]).toMatchObject({
      drillId: 'renamed',
      title: 'Renamed',
    });
    await put(coach, plan).expect(200);
    await editDrill('renamed', { title: 'Last Name' });
    await site.admin.delete('/api/admin/drills/renamed').expect(204);
    const removed = {
      title: 'Last Name',
      phase: 'game',
      minutes: 15,
      drill: null,
      drillId: null,
      drillRemoved: true,
    };
    const reopened = await open(coach, plan);
    expect(reopened).toMatchObject({ minutes: 30, blocks: [{ drillId: 'warm' }, removed] });
    // An editor that was opened before the deletion saves as well as one opened after.
    for (const edited of [reopened, plan]) {
      const { body } = await put(coach, edited, { version: undefined }).expect(200);
      expect(body.blocks[1]).toMatchObject(removed);
    }
  });

  it("a plan follows an import too, and never takes a draft's name", async () => {
    await addPlannable(site, 'imported');
    const plan = await savePlan(coach, { blocks: blocksOf('imported') });
    await site.admin
      .post('/api/admin/imports/drills')
      .attach('file', Buffer.from('id,title,phase\nimported,From a Sheet,cool-down'), 'drills.csv')
      .expect(200);
    await editDrill('imported', { title: 'Secret Draft', published: false });
    expect((await open(coach, plan)).blocks).toMatchObject([
      { title: 'From a Sheet', phase: 'cool-down', drillRemoved: true },
    ]);
    await site.admin.delete('/api/admin/drills/imported').expect(204);
  });

  it('a save that read the drill just before its deletion keeps the block', async () => {
    const { client } = await site.member();
    await addPlannable(site, 'doomed');
    const plan = await savePlan(client, { blocks: blocksOf('warm', 'doomed') });
    const store = site.app.get(PlanStore);
    const read = await store.find(plan.id);
    await site.admin.delete('/api/admin/drills/doomed').expect(204);
    await site.app.get(Database).run(() => store.saveAll([{ ...read, notes: 'Saved' }]));
    expect(await open(client, plan)).toMatchObject({
      notes: 'Saved',
      blocks: [{ drillId: 'warm' }, { title: 'doomed', drillId: null, drillRemoved: true }],
    });
  });

  it("the field gets reserves of a removed one's phase, for other headcounts too", async () => {
    await addPlannable(site, 'old-game', { phase: 'game' });
    const blocks = [...blocksOf('old-game'), { title: 'Talk', minutes: 5 }];
    const plan = await savePlan(coach, { blocks });
    await site.admin.delete('/api/admin/drills/old-game').expect(204);
    const { reserves } = (await coach.get(`/api/plans/${plan.id}/offline`).expect(200)).body;
    expect(reserves.map(({ id }) => id)).toEqual(['big-game', 'small-game']);
  });

  it('an unpublished one comes back, even to a plan that was saved or copied meanwhile', async () => {
    await addPlannable(site, 'resting');
    const plan = await savePlan(coach, { blocks: blocksOf('resting') });
    await editDrill('resting', { published: false, title: 'Reworked' });
    const { body } = await put(coach, await open(coach, plan)).expect(200);
    expect(body.blocks).toMatchObject([{ title: 'resting', drillRemoved: true }]);
    const copy = (await coach.post(`/api/plans/${plan.id}/copy`).expect(201)).body;

    await editDrill('resting', { published: true, title: 'Reworked' });
    for (const it of [plan, copy]) {
      const back = { drillId: 'resting', title: 'Reworked', drillRemoved: false };
      expect((await open(coach, it)).blocks).toMatchObject([back]);
    }
  });
});

describe('a Free member', () => {
  it('keeps three plans, however many are sent at once, and adds no locked drill', async () => {
    const { client } = await site.member();
    const create = (blocks = []) => client.post('/api/plans').send({ ...SQUAD, blocks });
    expect((await create(blocksOf('pro')).expect(403)).body.code).toBe('pro_required');
    const answers = await Promise.all(Array.from({ length: 8 }, () => create()));
    expect(answers.filter(({ body }) => body.code === 'plan_limit')).toHaveLength(5);
    const { items, limit } = await list(client);
    expect([items.length, limit]).toEqual([3, 3]);

    const plan = await open(client, items[0]);
    await add(client, plan, 'pro').expect(403, /pro_required/);
    await put(client, plan, { blocks: blocksOf('pro') }).expect(403, /pro_required/);
    await client.post(`/api/plans/${plan.id}/copy`).expect(403, /can keep 3 plans/);
    await client.delete(`/api/plans/${plan.id}`).expect(204);
    await create().expect(201);
  });

  it('who was Pro loses nothing, and a Pro drill waits as its teaser', async () => {
    const member = await site.proMember();
    const { client } = member;
    for (let count = 0; count < 4; count++) await savePlan(client);
    const plan = await savePlan(client, { blocks: blocksOf('warm', 'pro') });
    expect((await list(client)).limit).toBeNull();
    await endPro(site, member);

    expect((await list(client)).items).toHaveLength(5);
    await client
      .post('/api/plans')
      .send({ ...SQUAD, blocks: [] })
      .expect(403, /plan_limit/);
    const lapsed = await open(client, plan);
    const { body } = await put(client, lapsed, { blocks: lapsed.blocks.toReversed() }).expect(200);
    expect(body.blocks[0]).toMatchObject({ drillId: 'pro', groups: [11], drill: { locked: true } });
    await follow(await sharePlan(client, plan)).expect(200);
    await client.post(`/api/plans/${plan.id}/download`).expect(200);

    await site.admin.put(`/api/admin/users/${member.id}/gift`).send({}).expect(200);
    expect((await open(client, plan)).blocks[0].drill.steps).toEqual(['First step of pro.']);
  });
});

it('a link shows the current plan and nothing of its owner, until it is revoked', async () => {
  const plan = await savePlan(coach, { blocks: blocksOf('warm', 'pro') });
  const token = await sharePlan(coach, plan);
  expect(token).toMatch(/^[\w-]{32}$/);
  expect(await sharePlan(coach, plan)).toBe(token);
  const { id, version, shareUrl, team, canEdit, ...shown } = (
    await put(coach, plan, { notes: 'New' }).expect(200)
  ).body;
  expect([version, shareUrl]).toEqual([2, `${site.url}/plans/shared#${token}`]);
  expect([team, canEdit]).toEqual([null, true]);
  expect((await list(coach)).items[0]).toMatchObject({ id, isShared: true });
  expect((await follow(token, site.admin).expect(200)).body).toEqual(shown);
  const { body } = await follow(token).expect(200);
  expect(body.blocks.map(({ drill }) => drill.locked)).toEqual([false, true]);

  expect((await coach.delete(`/api/plans/${id}/share`).expect(200)).body.shareUrl).toBeNull();
  await follow(token).expect(404);
  const next = await sharePlan(coach, plan);
  await follow(token).expect(404);
  await follow(next).expect(200);
  expect(site.logged.join()).toContain('/api/plans/shared');
  expect(site.logged.filter((line) => line.includes(token) || line.includes(next))).toEqual([]);
});

it('the field gets whole drills: the plan, reserves for another headcount, and favorites', async () => {
  const { client } = await site.member();
  const plan = await savePlan(client, { blocks: blocksOf('warm', 'big-game') });
  const { body } = await client.get(`/api/plans/${plan.id}/offline`).expect(200);
  const whole = (id) => ({ id, steps: [`First step of ${id}.`], diagram: { version: 1 } });
  expect(body.plan).toEqual(plan);
  expect(body.reserves).toMatchObject([whole('small-game')]);
  const token = await sharePlan(client, plan);
  const shared = await site.guest.post('/api/plans/shared/offline').send({ token }).expect(200);
  expect(shared.body).toEqual({ plan: (await follow(token)).body, reserves: body.reserves });

  for (const id of ['pro', 'warm']) await client.put(`/api/favorites/${id}`).expect(204);
  const { items } = (await client.get('/api/favorites/offline').expect(200)).body;
  expect(items).toMatchObject([whole('warm'), { id: 'pro', locked: true }]);
});

it("plans are in a member's export, without their links, and go with the account", async () => {
  const { client } = await site.member();
  const blocks = [...blocksOf('warm'), { title: 'Talk', minutes: 5, notes: 'Be kind' }];
  const plan = await savePlan(client, { title: 'Mine', notes: 'Private', blocks });
  const token = await sharePlan(client, plan);
  const { body, text } = await client.get('/api/account/export').expect(200);
  expect(body.plans).toMatchObject([{ title: 'Mine', notes: 'Private', isShared: true, blocks }]);
  expect(text).not.toContain(token);

  await client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
  await follow(token).expect(404);
  expect(await site.sql('select from plan_blocks where plan_id = $1', [plan.id])).toEqual([]);
});
