import { faultsIn } from '../support/planning';
import { addPlannable, blocksOf, savePlan, SQUAD } from '../support/plans';
import { useSite } from '../support/site';

const site = useSite({}, { starterLibrary: true });

const TONIGHT = { ...SQUAD, minutes: 60 };
const ask = (changes = {}, client = site.guest) =>
  client.post('/api/plans/suggest').send({ ...TONIGHT, ...changes });
const suggest = async (changes = {}, client = site.guest) =>
  (await ask(changes, client).expect(200)).body;
const idsOf = ({ blocks }) => blocks.map(({ drillId }) => drillId);
const unmet = async () =>
  (await site.admin.get('/api/admin/analytics/insights').expect(200)).body.unmetRequests;

describe('with the starter library', () => {
  it.each([
    [5, 4, 45],
    [6, 24, 90],
    [9, 11, 60],
    [10, 7, 75],
    [14, 17, 90],
    [18, 5, 45],
  ])(
    'a guest gets a practice for age %i, %i players and %i minutes',
    async (age, players, minutes) => {
      const { blocks, kit } = await suggest({ age, players, minutes });
      expect(faultsIn(blocks, { age, players, minutes })).toEqual([]);
      expect(blocks.some(({ waterBreakAt }) => waterBreakAt !== null)).toBe(true);
      expect(kit.balls).toBe(Math.max(...blocks.map(({ equipment }) => equipment.balls ?? 0)));
      for (const { drillId, drill, roles, groups } of blocks) {
        expect(drill).toMatchObject({ id: drillId, isPro: false, locked: false });
        expect(drill.steps).not.toEqual([]);
        expect(roles).toHaveLength(groups.length);
      }
    },
  );

  it('the same seed gives the same practice, and others give others', async () => {
    const first = await suggest();
    expect(first).toMatchObject({ ...TONIGHT, seed: 0, category: null, equipment: null });
    expect(await suggest({ seed: 0 })).toEqual(first);
    const others = await Promise.all([1, 2, 'tuesday'].map((seed) => suggest({ seed })));
    expect(new Set([first, ...others].map((it) => idsOf(it).join())).size).toBeGreaterThan(2);
  });

  it('keeps to the kit at hand and to a topic in any letter case', async () => {
    const equipment = { balls: 12, cones: 30, bibs: 12 };
    const practice = await suggest({ equipment, category: ' dRIBBLING ' });
    expect(practice).toMatchObject({ equipment, category: 'Dribbling', onTopic: true });
    expect(faultsIn(practice.blocks, { ...TONIGHT, equipment })).toEqual([]);
  });

  it("lists an age's problems, and builds a practice with the guide of one", async () => {
    const listed = async (query = {}) =>
      (await site.guest.get('/api/plans/problems').query(query).expect(200)).body.items;
    const [all, young, adult] = [
      await listed(),
      await listed({ age: 6 }),
      await listed({ age: 30 }),
    ];
    expect(all.length).toBeGreaterThanOrEqual(20);
    expect(young.map(({ id }) => id)).not.toContain('too-much-time');
    expect(adult.map(({ id }) => id)).not.toContain('bunching');
    for (const age of [2, 'nine'])
      await site.guest.get('/api/plans/problems').query({ age }).expect(400);

    const { id: problem, ...guide } = young.find(({ id }) => id === 'nobody-shoots');
    const practice = await suggest({ problem, category: 'Passing' });
    expect(practice).toMatchObject({ problem, guide, category: 'Shooting' });
    expect(practice.blocks.flatMap(({ drill }) => drill.tags)).toContain('shooting early');
    expect(await suggest()).toMatchObject({ problem: null, guide: null, fallback: null });
  });

  it('fits every block into the space', async () => {
    const space = { length: 28, width: 15 };
    const practice = await suggest({ space });
    expect(practice.space).toEqual(space);
    for (const { area, groups } of practice.blocks) {
      expect(Math.max(area.length, area.width)).toBeLessThanOrEqual(28);
      expect(Math.min(area.length, area.width)).toBeLessThanOrEqual(15);
      expect(area.length * area.width * groups.length).toBeLessThanOrEqual(28 * 15);
    }
  });

  it.each([
    [{ age: undefined }, 'age is required.'],
    [{ age: 2 }, 'age must be a whole number from 3 to 99.'],
    [{ players: 61 }, 'players must be a whole number from 2 to 60.'],
    [{ minutes: '60' }, 'minutes must be a whole number from 15 to 180.'],
    [{ category: 'Juggling' }, 'category must be one of the 37 categories'],
    [{ category: ['Passing'] }, 'category must be one of the 37 categories'],
    [{ equipment: ['cones'] }, 'equipment must be an object'],
    [{ equipment: { cones: -1 } }, 'equipment needs a whole number up to 999 for "cones".'],
    [{ problem: 'rain' }, 'problem must be the id of a problem'],
    [{ problem: ['bunching'] }, 'problem must be the id of a problem'],
    [{ problem: 'bunching', age: 13 }, 'is for players up to age 12.'],
    [{ problem: 'too-much-time' }, 'is for players from age 11.'],
    [{ space: 'gym' }, 'space must be'],
    [{ space: { length: 30 } }, 'width is required'],
    [{ space: { length: 4, width: 20 } }, 'length must be a number from 5 to 200'],
    [{ space: { length: 30, width: 201 } }, 'width must be a number from 5 to 200'],
    [{ seed: 1.5 }, 'seed must be a whole number, or text of at most 64 characters.'],
    [{ seed: 'x'.repeat(65) }, 'at most 64 characters.'],
  ])('refuses %j', async (changes, detail) => {
    expect((await ask(changes).expect(400)).body.detail).toContain(detail);
  });
});

describe('with a small library', () => {
  let pro;

  beforeAll(async () => {
    await site.sql('delete from drills');
    await site.sql('delete from unmet_requests');
    await addPlannable(site, 'warm', { phase: 'warm-up', playersMin: 4 });
    await addPlannable(site, 'game', { phase: 'game' });
    for (const id of ['one', 'two', 'three', 'four']) await addPlannable(site, id);
    await addPlannable(site, 'pro-shooting', { categories: ['Shooting'], isPro: true });
    await addPlannable(site, 'draft-crossing', { categories: ['Crossing'], published: false });
    await addPlannable(site, 'blank-rondo', { categories: ['Rondos'], ageMin: null });
    pro = (await site.proMember()).client;
  });

  it('uses only published drills that the asker may open, and are known to fit', async () => {
    const free = (await site.member()).client;
    const table = [
      ['Shooting', site.guest, false],
      ['Shooting', free, false],
      ['Shooting', pro, true],
      ['Shooting', site.admin, true],
      ['Crossing', site.admin, false],
      ['Rondos', pro, false],
    ] as const;
    for (const [category, client, isUsed] of table) {
      const { onTopic, blocks } = await suggest({ category }, client);
      const hasTopic = blocks.some(({ drill }) => drill.categories.includes(category));
      expect([category, onTopic, hasTopic]).toEqual([category, isUsed, isUsed]);
    }
    expect(await unmet()).toEqual([
      { wanted: 'A free drill on Shooting for 11 players aged 9', condition: 'topic', count: 2 },
      { wanted: 'A drill on Rondos for 11 players aged 9', condition: 'topic', count: 1 },
    ]);
  });

  it('says when it falls back, and names a better Pro drill only to those who lack it', async () => {
    const topic = { category: 'Shooting' };
    for (const client of [site.guest, (await site.member()).client]) {
      const practice = await suggest(topic, client);
      expect(practice.fallback).toMatch(/^No block is on Shooting\./);
      expect(practice.betterWithPro).toEqual([
        {
          id: 'pro-shooting',
          title: expect.any(String),
          insteadOf: idsOf(practice)[1],
          reason: expect.stringMatching(/^is on Shooting, and .+ is not$/),
        },
      ]);
      expect(JSON.stringify(practice)).not.toContain('First step of pro-shooting');
    }
    const { fallback, betterWithPro } = await suggest(topic, pro);
    expect(fallback).toMatch(/^1 of the \d blocks is on Shooting\./);
    expect(betterWithPro).toEqual([]);
    expect((await suggest()).betterWithPro).toEqual([]);
  });

  it("prefers drills that are not in the member's last three plans", async () => {
    const { client } = await site.proMember();
    const activities = async () =>
      idsOf(await suggest({ category: 'Passing' }, client)).slice(1, -1);
    const first = await activities();
    await savePlan(client, { blocks: blocksOf(...first) });
    expect((await activities()).filter((id) => first.includes(id))).toEqual([]);
    for (let later = 0; later < 3; later++) await savePlan(client);
    expect(await activities()).toEqual(first);
  });

  it('says which condition failed, offers what works, and tells the owner what to add', async () => {
    await site.sql('delete from unmet_requests');
    const table = [
      [{ age: 4 }, 'age', 'A free warm-up for age 4, marked as without heading'],
      [{ players: 3 }, 'players', 'A free warm-up for 3 players aged 9'],
      [
        { equipment: { 'for Sam Smith': 1 } },
        'equipment',
        'A free warm-up with a short kit list for 11 players aged 9',
      ],
    ] as const;
    for (const [changes, condition, wanted] of table) {
      const { body } = await ask(changes)
        .expect(422)
        .expect('Content-Type', /application\/problem\+json/);
      expect(body).toMatchObject({
        ...{ type: 'about:blank', status: 422, code: 'no_plan_fits', condition },
        detail: expect.stringMatching(/^No warm-up/),
        nearest: { description: expect.stringMatching(/\d/) },
      });
      await suggest(body.nearest.request);
      await ask(changes, site.admin).expect(422);
      expect(await unmet()).toContainEqual({ wanted, condition, count: 1 });
    }
    expect(await unmet()).toHaveLength(table.length);
  });

  it('keeps a bounded number of unmet requests, and the frequent ones stay', async () => {
    await ask({ age: 4, players: 8 }).expect(422);
    await site.sql(
      `insert into unmet_requests select 'rare ' || n, 'age', 1, '2020-01-01' from generate_series(1, 999) n`,
    );
    await ask({ age: 40 }, pro).expect(422);
    const kept = await site.sql('select wanted from unmet_requests');
    expect(kept).toHaveLength(1000);
    expect(kept).toContainEqual({ wanted: 'A warm-up for age 40' });
    expect((await unmet())[0]).toMatchObject({ condition: 'age', count: 2 });
  });

  it('offers swaps of the same phase that fit, are open and are not taken', async () => {
    const swaps = async (fields, client = site.guest) =>
      (
        await client
          .post('/api/plans/swaps')
          .send({ ...SQUAD, ...fields })
          .expect(200)
      ).body.items.map(({ id }) => id);
    const going = { drillId: 'one', taken: ['warm', 'two'] };
    expect(await swaps(going)).toEqual(['four', 'three']);
    expect(await swaps({ ...going, category: 'shooting' }, pro)).toEqual([
      'pro-shooting',
      'four',
      'three',
    ]);
    expect(await swaps({ drillId: 'deleted', phase: 'game' })).toEqual(['game']);
    expect(await swaps({ ...going, equipment: { balls: 1 } })).toEqual([]);
  });

  it('follows an edit of the library at once', async () => {
    const edit = (fields) =>
      site.admin
        .put('/api/admin/drills/game')
        .send({ id: 'game', title: 'Game', ...fields })
        .expect(200);
    await edit({ isPro: true });
    expect((await ask().expect(422)).body).toMatchObject({ condition: 'library', nearest: null });
    await edit({ isPro: false, id: 'match' });
    expect(idsOf(await suggest()).at(-1)).toBe('match');
  });
});
