import { randomUUID } from 'node:crypto';
import { DAY, HOUR } from '../../src/kernel/clock';
import { Transactions } from '../../src/kernel/transactions';
import { diagramOf } from '../support/diagrams';
import { makeOwnDrill } from '../support/own-drills';
import { readPdfs, textOf } from '../support/pdf';
import { blocksOf, endPro, savePlan } from '../support/plans';
import { get } from '../support/reading';
import { PASSWORD, useSite } from '../support/site';

const site = useSite();

const MY = '/api/my/drills';
const open = (member, { id }) => get(member, `/api/drills/${id}`);
const idsOf = ({ items }) => items.map(({ id }) => id);
const change = (drill, fields) =>
  site.admin
    .put(`/api/admin/drills/${drill.id}`)
    .send({ id: drill.id, title: drill.title, ...fields })
    .expect(200);

/** Makes more drills like this one, without the time that as many requests would take. */
const multiply = (drill, count: number) =>
  site.sql(
    `insert into own_drills select (jsonb_populate_record(d, jsonb_build_object(
       'uid', nextval(pg_get_serial_sequence('drills', 'uid')), 'id', d.id || n))).*
     from own_drills d, generate_series(1, $2) n where d.id = $1`,
    [drill.id, count],
  );

beforeAll(() => site.stopSchedule());

describe('making a drill', () => {
  it('takes only a title, and gives an id that no slug can be', async () => {
    const coach = await site.proMember();
    const drill = await makeOwnDrill(coach, { title: 'Passing Triangle' });
    expect(drill).toMatchObject({
      id: expect.stringMatching(/^my_[0-9a-f]{24}$/),
      own: { isYours: true, source: null, sketch: null },
      locked: false,
      version: 1,
    });
    expect(await open(coach, drill)).toEqual(drill);
    await site.admin.post('/api/admin/drills').send({ id: drill.id, title: 'A' }).expect(400);
  });

  it("ignores the library's fields, and has a sketch in place of a picture", async () => {
    const coach = await site.proMember();
    const { video } = await get(coach, '/api/drills/passing-triangle');
    const drill = await makeOwnDrill(coach, {
      ...{ id: 'passing-triangle', isPro: true, published: true, pdf: video, thumbnail: video },
      ...{ title: 'Mine', video: 'youtu.be/abcdefghijk', diagram: diagramOf() },
    });
    expect(drill).toMatchObject({ isPro: false, published: false, thumbnail: '', pdfIsCard: true });
    expect(drill.video).toBe('https://youtu.be/abcdefghijk');
    expect(drill.own.sketch.elements).toHaveLength(diagramOf().elements.length);
    const { body } = await coach.client.post(MY).send({ title: 'Mine', video }).expect(400);
    expect(body.detail).toBe('video must be an http or https link.');
  });

  it.each([
    [{}, 400, 'title is required'],
    [{ title: ' ' }, 400, "title can't be empty"],
    [{ title: 'x'.repeat(201) }, 400, 'at most 200 characters'],
    [{ title: 'A', ageMin: 9, ageMax: 8 }, 400, "can't be less than ageMin"],
    [{ title: 'A', categories: ['Knitting'] }, 400, '"Knitting"'],
    [{ title: 'A', area: { length: 0, width: 5 } }, 400, 'area.length'],
    [{ title: 'A', diagram: { ...diagramOf(), elements: 3 } }, 400, 'diagram is not valid'],
    [{ title: 'A', steps: Array(60).fill('x'.repeat(2000)) }, 413, '100 KB'],
    [{ copyOf: 'unknown' }, 404, 'Drill not found'],
  ])('refuses case %#', async (fields, status, words) => {
    const { body } = await site.admin.post(MY).send(fields).expect(status);
    expect(body.detail).toContain(words);
    expect((await site.admin.get(MY)).body.count).toBe(0);
  });

  it('stops at 500, also for requests that come together and for a restore', async () => {
    const coach = await site.proMember();
    const first = await makeOwnDrill(coach, { title: 'One' });
    await multiply(first, 498);
    const add = () => coach.client.post(MY).send({ title: 'Last' });
    const answers = await Promise.all([add(), add(), add()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
    expect((await add()).body).toMatchObject({
      code: 'own_drill_limit',
      detail: expect.stringContaining('500'),
    });
    await coach.client.delete(`${MY}/${first.id}`).expect(204);
    await add().expect(201);
    await coach.client.post(`${MY}/${first.id}/restore`).expect(403);
    expect(await get(coach, MY, { q: 'last' })).toMatchObject({ total: 2, count: 500 });
  });

  it("takes neither the catalog's lock nor a new revision", async () => {
    const coach = await site.proMember();
    const revision = () => site.sql('select revision from catalog_state');
    const before = await revision();
    const locks = jest.spyOn(site.app.get(Transactions), 'runExclusive');
    const { id } = await makeOwnDrill(coach, { copyOf: 'passing-triangle' });
    await coach.client.put(`${MY}/${id}`).send({ title: 'New' }).expect(200);
    await coach.client.delete(`${MY}/${id}`).expect(204);
    await coach.client.post(`${MY}/${id}/restore`).expect(200);
    expect(locks.mock.calls.map(([name]) => name)).not.toContain('catalog');
    locks.mockRestore();
    expect(await revision()).toEqual(before);
  });
});

describe('editing', () => {
  it('leaves absent fields alone, and refuses a save over a newer one', async () => {
    const coach = await site.proMember();
    const drill = await makeOwnDrill(coach, {
      title: 'Box',
      steps: ['Pass'],
      equipment: { cones: 4 },
    });
    const save = (fields) => coach.client.put(`${MY}/${drill.id}`).send(fields);
    const { body } = await save({ minutes: 8, version: 1 }).expect(200);
    expect(body).toMatchObject({ title: 'Box', steps: ['Pass'], minutes: 8, version: 2 });
    expect((await save({ ...drill, title: 'Old' }).expect(409)).body.code).toBe('edit_conflict');
    await save({ ageMin: 9, ageMax: 8 }).expect(400);
    expect((await save(body).expect(200)).body).toMatchObject({ id: drill.id, version: 3 });
  });

  it('takes effect once for a write that is sent again', async () => {
    const coach = await site.proMember();
    const twice = async (method, path, fields?) => {
      const key = randomUUID();
      const send = () => coach.client[method](path).set('Idempotency-Key', key).send(fields);
      const [first, second] = await Promise.all([send(), send()]);
      expect([first.ok, second.status, second.body]).toEqual([true, first.status, first.body]);
      return first.body;
    };
    const { id } = await twice('post', MY, { title: 'Secret name' });
    expect((await twice('put', `${MY}/${id}`, { minutes: 5, version: 1 })).version).toBe(2);
    await twice('delete', `${MY}/${id}`);
    await twice('post', `${MY}/${id}/restore`);
    expect((await get(coach, MY)).count).toBe(1);
    expect(JSON.stringify(await site.sql('select * from write_receipts'))).not.toContain('Secret');
  });
});

describe('a copy', () => {
  it('has the content and the changes, names its source, and has none of its files', async () => {
    const coach = await site.proMember();
    const source = await get(coach, '/api/drills/passing-triangle');
    const copy = await makeOwnDrill(coach, { copyOf: source.id, minutes: 7 });
    const { title, steps, diagram, equipment, equipmentCounting, questions } = source;
    expect(copy).toMatchObject({ title, steps, diagram, equipment, equipmentCounting, questions });
    expect(copy).toMatchObject({ minutes: 7, video: '', thumbnail: '' });
    expect(copy.own.source).toEqual({ id: source.id, title });

    const second = await makeOwnDrill(coach, { copyOf: copy.id, title: 'Second' });
    expect(second.own.source).toEqual({ id: copy.id, title });
    await coach.client.delete(`${MY}/${copy.id}`).expect(204);
    expect((await open(coach, second)).own.source).toEqual({ id: null, title });
  });

  it('is as locked as its source is, or last was', async () => {
    const coach = await site.proMember();
    const content = { steps: ['Paid step'], diagram: diagramOf() };
    const source = await site.addDrill(content);
    const copy = await makeOwnDrill(coach, { copyOf: source.id });
    const ofCopy = await makeOwnDrill(coach, { copyOf: copy.id, title: 'Edited', isPro: false });
    await coach.client.delete(`${MY}/${copy.id}`).expect(204);
    await site.sql('delete from own_drills where id = $1', [copy.id]);
    await endPro(site, coach);

    const expectLocked = async (locked: boolean) => {
      const [listed] = (await get(coach, MY)).items;
      const drill = await open(coach, ofCopy);
      const [exported] = (await get(coach, '/api/account/export')).ownDrills;
      for (const it of [listed, drill, exported]) expect(it.locked).toBe(locked);
      for (const it of [drill, exported])
        expect(it.steps).toEqual(locked ? undefined : content.steps);
      expect(listed.own.sketch.steps.length === 0).toBe(locked);
    };
    await expectLocked(false);
    await change(source, { isPro: true });
    await expectLocked(true);
    await coach.client.post(`/api/drills/${ofCopy.id}/download`).expect(403);
    await change(source, { isPro: false, published: false });
    await expectLocked(true);
    await change(source, { published: true });
    await expectLocked(false);
    await change(source, { isPro: true });
    await site.admin.delete(`/api/admin/drills/${source.id}`).expect(204);
    await expectLocked(true);
  });

  it("does not show its source's title as a draft", async () => {
    const coach = await site.proMember();
    const source = await site.addDrill({ title: 'Public title' });
    const copy = await makeOwnDrill(coach, { copyOf: source.id });
    await change(source, { title: 'Draft title', published: false });
    expect((await open(coach, copy)).own.source).toEqual({ id: null, title: 'Public title' });
    await coach.client.post(MY).send({ copyOf: source.id }).expect(404);
  });
});

describe("a coach's lists", () => {
  let coach, mine;

  beforeAll(async () => {
    coach = await site.proMember();
    // Fills the cache that Pro members share.
    await get(coach, '/api/drills');
    mine = [];
    for (const [title, minutes] of [
      ['Zebra passing', 5],
      ['Aardvark rondo', 30],
      ['Passing', null],
    ])
      mine.push(await makeOwnDrill(coach, { title, minutes, categories: ['Passing'] }));
  });

  it.each(['', 'sort=title', 'sort=shortest', 'q=passing', 'category=Passing'])(
    'hold their own drills among the library’s, page by page: "%s"',
    async (query) => {
      const all = await get(coach, `/api/drills?${query}`);
      const library = await get({ client: site.guest }, `/api/drills?${query}`);
      expect(all.total).toBe(library.total + 3);
      expect(idsOf(all).filter((id) => !id.startsWith('my_'))).toEqual(idsOf(library));
      const paged = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await get(coach, `/api/drills?${query}&limit=2&cursor=${cursor}`);
        paged.push(...page.items);
        cursor = page.nextCursor;
      }
      expect(paged).toEqual(all.items);
    },
  );

  it('rank them by the same rules, mend typos of their words, and show an edit at once', async () => {
    expect(idsOf(await get(coach, '/api/drills', { q: 'passing' }))[0]).toBe(mine[2].id);
    expect(await get(coach, '/api/drills', { q: 'ardvark rnodo' })).toMatchObject({
      items: [{ id: mine[1].id, own: { isYours: true } }],
    });
    await coach.client
      .put(`${MY}/${mine[1].id}`)
      .send({ tags: ['Tuesday'] })
      .expect(200);
    for (const path of ['/api/drills', MY])
      expect((await get(coach, path, { tag: 'tuesday' })).items).toMatchObject([
        { tags: ['Tuesday'] },
      ]);
  });

  it('report a missed search only if none of its words led to their drills', async () => {
    for (const q of ['zebra', 'zerba', 'zebra quokka', 'wombat'])
      await get(coach, '/api/drills', { q });
    await get(coach, MY, { q: 'platypus' });
    const missed = JSON.stringify(await site.sql('select * from missed_searches'));
    expect(missed.match(/zebra|zerba|wombat|platypus/g)).toEqual(['wombat']);
  });

  it('lead to a page that is kept from search engines, with related drills', async () => {
    const { text, headers } = await coach.client.get(`/drill/${mine[0].id}`).expect(200);
    expect(text).toMatch(/<title>Zebra passing/);
    expect(text).toContain('noindex');
    expect(text).not.toContain('application/ld+json');
    expect(headers['cache-control']).toContain('private');
    expect(idsOf(await get(coach, `/api/drills/${mine[0].id}/related`))).toContain(
      'passing-triangle',
    );
  });
});

it('prints a card that is no download, also once Pro has ended, and clears it with the drill', async () => {
  const coach = await site.proMember();
  const drill = await makeOwnDrill(coach, { title: 'Tuesday box', steps: ['Pass and move'] });
  await endPro(site, coach);
  await site.setSettings({ freeDownloadLimit: 0 });
  const { body } = await coach.client.post(`/api/drills/${drill.id}/download`).expect(200);
  const [pages] = await readPdfs([(await site.guest.get(body.url).responseType('blob')).body]);
  expect(textOf(pages)).toContain('Pass and move');
  expect(await site.sql('select from download_events')).toEqual([]);

  await coach.client.delete(`${MY}/${drill.id}`).expect(204);
  site.clock.advance(HOUR);
  await site.runSchedule();
  expect(await site.sql('select from generated_files')).toEqual([]);
}, 30_000);

describe('deleting', () => {
  it('names the plans that use it, and a restore gives back all its places', async () => {
    const coach = await site.proMember();
    const { id } = await makeOwnDrill(coach, { title: 'Box' });
    const plan = await savePlan(coach.client, { title: 'Monday', blocks: blocksOf(id) });
    await coach.client.post('/api/collections').send({ name: 'Best', drillId: id }).expect(201);
    const places = async () => [
      ...idsOf(await get(coach, '/api/favorites')),
      ...idsOf(await get(coach, '/api/favorites/offline')),
      ...(await get(coach, '/api/collections')).items[0].drillIds,
      ...idsOf(await get(coach, MY)),
      (await get(coach, `/api/plans/${plan.id}`)).blocks[0].drillId,
    ];
    expect(await places()).toEqual(Array(5).fill(id));
    expect(await get(coach, `${MY}/${id}/plans`)).toEqual({
      total: 1,
      items: [{ id: plan.id, title: 'Monday', date: null }],
    });

    await endPro(site, coach);
    await coach.client.delete(`${MY}/${id}`).expect(204);
    expect(await places()).toEqual([null]);
    await coach.client.get(`/api/drills/${id}`).expect(404);
    await coach.client.post(`${MY}/${id}/restore`).expect(200);
    expect(await places()).toEqual(Array(5).fill(id));
  });

  it('the account deletes the drills', async () => {
    const coach = await site.proMember();
    const { id } = await makeOwnDrill(coach, { copyOf: 'passing-triangle' });
    await coach.client.put(`/api/favorites/${id}`).expect(204);
    await coach.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    expect(await site.sql('select from own_drills where id = $1', [id])).toEqual([]);
    expect(
      await site.sql(
        'select uid from drill_uids except select uid from drills except select uid from own_drills',
      ),
    ).toEqual([]);
  });

  it('is for good after 30 days, or after 100 more', async () => {
    const coach = await site.proMember();
    const [old, last] = [
      await makeOwnDrill(coach, { title: 'Old' }),
      await makeOwnDrill(coach, { title: 'Last' }),
    ];
    await coach.client.delete(`${MY}/${old.id}`).expect(204);
    await multiply(old, 99);
    await coach.client.delete(`${MY}/${last.id}`).expect(204);
    await coach.client.post(`${MY}/${old.id}/restore`).expect(404);

    const left = async (days: number) => {
      site.clock.advance(days * DAY);
      await site.runSchedule();
      return (await site.sql('select from own_drills where created_by = $1', [coach.id])).length;
    };
    expect([await left(29), await left(2)]).toEqual([100, 0]);
  });
});
