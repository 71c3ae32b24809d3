import { readFileSync } from 'node:fs';
import { HOUR } from '../../src/kernel/clock';
import { useSite } from '../support/site';

const site = useSite();

async function table(query: object) {
  const { body } = await site.admin.get('/api/admin/drills').query(query).expect(200);
  return { ids: body.items.map(({ id }) => id), total: body.total };
}

const bulk = (request: object) => site.admin.post('/api/admin/drills/bulk').send(request);
const drill = async (id: string) => (await site.admin.get(`/api/drills/${id}`)).body;
const inHours = (hours: number) =>
  new Date(site.clock.now().getTime() + hours * HOUR).toISOString();

describe('the table of drills', () => {
  beforeAll(async () => {
    const pdf = await site.upload('pdf', readFileSync('test/fixtures/card.pdf'));
    const facts = { ageMin: 8, playersMax: 10, tags: ['table'], pdf };
    await site.addDrill({ ...facts, id: 'whole', title: 'Zebra Crossing' });
    await site.addDrill({ ...facts, id: 'no-pdf', title: 'Élan', pdf: '', isPro: true });
    await site.addDrill({ ...facts, id: 'no-age', title: 'apple', ageMin: null, published: false });
    await site.addDrill({
      ...facts,
      id: 'no-players',
      title: 'Mango',
      playersMax: null,
      publishAt: inHours(500),
    });
  });

  it.each([
    [{}, ['no-players', 'no-age', 'no-pdf', 'whole']],
    [{ sort: 'title' }, ['no-age', 'no-pdf', 'no-players', 'whole']],
    [{ status: 'published' }, ['no-pdf', 'whole']],
    [{ status: 'draft' }, ['no-age']],
    [{ status: 'scheduled' }, ['no-players']],
    [{ access: 'pro' }, ['no-pdf']],
    [{ missing: 'pdf' }, ['no-pdf']],
    [{ missing: 'facts' }, ['no-players', 'no-age']],
    [{ missing: 'facts', status: 'published' }, []],
    [{ q: 'ELAN' }, ['no-pdf']],
  ])('answers %j with %j', async (query, ids) => {
    expect(await table({ tag: 'table', ...query })).toEqual({ ids, total: ids.length });
  });

  it('pages, and still counts everything', async () => {
    expect(await table({ tag: 'table', limit: 2, offset: 3 })).toEqual({
      ids: ['whole'],
      total: 4,
    });
  });
});

describe('bulk actions', () => {
  it.each([
    [{ action: 'publish' }, { published: false }, { published: true }],
    [{ action: 'unpublish' }, { published: true }, { published: false }],
    [{ action: 'make-pro' }, { isPro: false }, { isPro: true }],
    [{ action: 'make-free' }, { isPro: true }, { isPro: false }],
    [{ action: 'add-tag', tag: 'Winter' }, { tags: ['a'] }, { tags: ['a', 'Winter'] }],
    [{ action: 'remove-tag', tag: 'WINTER' }, { tags: ['winter', 'a'] }, { tags: ['a'] }],
  ])('%j changes the drills that need it and no others', async (request, before, wanted) => {
    const [needing, having, unpicked] = [
      await site.addDrill(before),
      await site.addDrill(wanted),
      await site.addDrill(before),
    ];

    await bulk({ ...request, ids: [needing.id, having.id, 'long-gone'] }).expect(200, {
      changed: 1,
    });

    expect(await drill(needing.id)).toMatchObject({ ...wanted, version: 2 });
    expect(await drill(having.id)).toEqual(having);
    expect(await drill(unpicked.id)).toEqual(unpicked);
  });

  it('deletes', async () => {
    const ids = [(await site.addDrill()).id, (await site.addDrill()).id];
    await bulk({ action: 'delete', ids }).expect(200, { changed: 2 });
    for (const id of ids) await site.admin.get(`/api/drills/${id}`).expect(404);
  });

  it('changes nothing when one drill refuses', async () => {
    const roomy = await site.addDrill();
    const full = await site.addDrill({
      title: 'Full',
      tags: Array.from({ length: 50 }, (_, n) => `t${n}`),
    });
    const { body } = await bulk({
      action: 'add-tag',
      tag: 'more',
      ids: [roomy.id, full.id],
    }).expect(400);
    expect(body.detail).toBe('"Full" already has 50 tags, which is the limit.');
    expect((await drill(roomy.id)).tags).toEqual([]);
  });

  it('makes a tag searchable at once', async () => {
    const { id } = await site.addDrill();
    await bulk({ action: 'add-tag', tag: 'futsal', ids: [id] }).expect(200);
    expect((await site.guest.get('/api/drills?q=futsal')).body.items).toMatchObject([{ id }]);
  });
});

describe('publishing at a set time', () => {
  it('hides the drill until then, and publishes it after', async () => {
    const { id, published } = await site.addDrill({ publishAt: inHours(2) });
    expect(published).toBe(false);

    site.clock.advance(HOUR);
    await site.runSchedule();
    await site.guest.get(`/api/drills/${id}`).expect(404);

    site.clock.advance(HOUR);
    await site.restart();
    const { body } = await site.guest.get(`/api/drills/${id}`).expect(200);
    expect(body).toMatchObject({
      published: true,
      publishAt: null,
      publishedAt: expect.any(String),
    });
  });

  it('keeps the time through an edit, and drops it on publishing or unpublishing', async () => {
    const publishAt = inHours(5);
    const scheduled = await site.addDrill({ publishAt });
    const save = async (changes: object) =>
      (
        await site.admin
          .put(`/api/admin/drills/${scheduled.id}`)
          .send({ ...scheduled, version: undefined, ...changes })
          .expect(200)
      ).body;

    expect(await save({ title: 'Edited' })).toMatchObject({ published: false, publishAt });
    expect(await save({ published: true })).toMatchObject({ published: true, publishAt: null });
    await bulk({ action: 'schedule', publishAt, ids: [scheduled.id] }).expect(200, { changed: 1 });
    await bulk({ action: 'unpublish', ids: [scheduled.id] }).expect(200, { changed: 1 });
    expect(await drill(scheduled.id)).toMatchObject({ published: false, publishAt: null });
  });

  it.each([
    ['2020-01-01T00:00:00Z', /in the future/],
    ['2099-01-01T10:00', /with its offset/],
    ['2099-02-30T10:00:00Z', /with its offset/],
    [5, /with its offset/],
  ])('refuses the time %j', async (publishAt, cause) => {
    const { body } = await site.admin
      .post('/api/admin/drills')
      .send({ id: 'timed', title: 'Timed', publishAt })
      .expect(400);
    expect(body.detail).toMatch(cause);
  });
});
