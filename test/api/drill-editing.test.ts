import fc from 'fast-check';
import { DAY } from '../../src/kernel/clock';
import { useSite } from '../support/site';

const site = useSite();

const read = async (id: string) => (await site.admin.get(`/api/drills/${id}`).expect(200)).body;
const save = ({ id, title }, changes: object) =>
  site.admin.put(`/api/admin/drills/${id}`).send({ id, title, ...changes });
const favoritesOf = async (client) => (await client.get('/api/favorites/ids').expect(200)).body.ids;

const EMPTY = {
  description: '',
  categories: [],
  tags: [],
  level: null,
  position: null,
  objectives: [],
  video: '',
  thumbnail: '',
  pdf: '',
  ageMin: null,
  ageMax: null,
  playersMin: null,
  playersMax: null,
  minutes: null,
  area: null,
  equipment: {},
  phase: null,
  involvesHeading: null,
  setup: '',
  steps: [],
  coachingPoints: [],
  progressions: [],
  regressions: [],
  diagram: null,
};

const FULL = {
  description: 'Keep the ball.\n\nThen go forward.',
  categories: ['Rondos', 'Fitness & Endurance'],
  tags: ['4v2', 'First touch'],
  level: 'Advanced',
  position: 'Midfield',
  objectives: ['Scan, then receive'],
  video: 'https://vimeo.com/123456',
  thumbnail: 'https://example.com/rondo.jpg',
  pdf: 'https://example.com/rondo.pdf',
  isPro: true,
  published: false,
  ageMin: 10,
  ageMax: 14,
  playersMin: 6,
  playersMax: 8,
  minutes: 15,
  area: { length: 12.5, width: 10 },
  equipment: { cones: 4, balls: 1 },
  phase: 'warm-up',
  involvesHeading: false,
  setup: 'Mark a square.',
  steps: ['Pass', 'Move'],
  coachingPoints: ['Open your hips'],
  progressions: ['One touch'],
  regressions: ['One defender'],
  diagram: { version: 1, items: [{ kind: 'cone', x: 0.5, label: null }] },
};

describe('saving', () => {
  it('needs only an id and a title, and makes a published free drill', async () => {
    expect(await site.addDrill()).toMatchObject({
      ...EMPTY,
      isPro: false,
      published: true,
      hasPdf: false,
    });
  });

  it('keeps every field, leaves absent ones alone and clears those that are null', async () => {
    const drill = await site.addDrill(FULL);
    await save(drill, { title: 'Retitled' }).expect(200);
    expect(await read(drill.id)).toMatchObject({
      ...FULL,
      title: 'Retitled',
      hasPdf: true,
      contents: { setup: true, steps: 2, coachingPoints: 1, progressions: 1, regressions: 1 },
    });
    await save(drill, Object.fromEntries(Object.keys(EMPTY).map((field) => [field, null]))).expect(
      200,
    );
    const cleared = await read(drill.id);
    expect(cleared).toEqual({ ...cleared, ...EMPTY });
  });

  it('takes back a drill just as it gave it out', async () => {
    const drill = await site.addDrill(FULL);
    const { body } = await save(drill, drill).expect(200);
    expect(body).toEqual({ ...drill, version: 2, updatedAt: expect.any(String) });
  });

  it('tidies lists, categories and video links', async () => {
    expect(
      await site.addDrill({
        tags: [' Rondo ', '', 'rondo'],
        categories: ['passing', 'Passing '],
        video: 'vimeo.com/123456',
      }),
    ).toMatchObject({
      tags: ['Rondo'],
      categories: ['Passing'],
      video: 'https://vimeo.com/123456',
    });
  });

  const awkward = [
    `It's "on"`,
    'Who? ?? \\? :name',
    '$1 $& $$',
    'C:\\new\\u0000\\',
    '⚽👩‍👩‍👧 שלום',
    '<script>alert(1)</script>&amp;',
    '{"a": 1}',
    'null',
    '12',
    '$in',
    '[raw]: 1 (#0)',
    "'); drop table drills; --",
  ];
  const mixed = fc.sample(
    fc.string({ unit: fc.constantFrom(...`'"\\?$1%_{},:\n`), minLength: 8 }),
    { seed: 1, numRuns: 8 },
  );

  it.each([...awkward, ...mixed.map((text) => text.trim())])('keeps %j as text', async (text) => {
    const fields = {
      title: text,
      description: text,
      setup: text,
      tags: [text],
      steps: [text],
      equipment: { [text]: 1 },
      diagram: { [text]: text },
    };
    expect(await site.addDrill(fields)).toMatchObject(fields);
    const { body: drill } = await save(await site.addDrill(), fields).expect(200);
    expect(drill).toMatchObject(fields);
    const { body } = await site.guest.get('/api/drills').query({ q: text, tag: text }).expect(200);
    expect(body.items.map(({ id }) => id)).toContain(drill.id);
  });

  it('gives a slug to one of several drills that want it', async () => {
    const create = () =>
      site.admin.post('/api/admin/drills').send({ id: 'wanted', title: 'Wanted' });
    const answers = await Promise.all([create(), create(), create()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await save(await site.addDrill(), { id: 'wanted' }).expect(409)).body.code).toBe(
      'slug_taken',
    );
  });

  it('refuses a save over a newer one', async () => {
    const drill = await site.addDrill();
    const answers = await Promise.all(
      ['One', 'Two'].map((title) => save(drill, { title, version: drill.version })),
    );
    const [won, lost] = answers.sort((a, b) => a.status - b.status);
    expect(lost.body.code).toBe('edit_conflict');
    expect((await read(drill.id)).title).toBe(won.body.title);
  });

  it('keeps the first publication date while the drill stays published', async () => {
    const drill = await site.addDrill();
    const publishedAt = async (changes: object) =>
      (await save(drill, changes).expect(200)).body.publishedAt;
    site.clock.advance(DAY);
    expect(await publishedAt({ published: true, title: 'Edited' })).toBe(drill.publishedAt);
    expect(await publishedAt({ published: false })).toBeNull();
    expect(Date.parse(await publishedAt({ published: true }))).toBeGreaterThanOrEqual(
      Date.parse(drill.publishedAt) + DAY,
    );
  });

  it('compares a title with all drills but the one being edited', async () => {
    const { id } = await site.addDrill({ title: 'Overlap and Cross', published: false });
    const check = async (query: object) =>
      (await site.admin.get('/api/admin/similar-titles').query(query).expect(200)).body;
    expect(await check({ title: 'overlap and cross' })).toEqual({
      level: 'error',
      isDuplicate: true,
      similar: [{ id, title: 'Overlap and Cross', similarity: 100 }],
    });
    expect((await check({ title: 'Overlap and Cross', excludeId: id })).level).toBe('none');
  });
});

describe('renaming', () => {
  it('keeps favorites and downloads, and redirects every old address', async () => {
    const { client } = await site.member();
    await site.addDrill({ id: 'first', pdf: FULL.pdf });
    await client.put('/api/favorites/first').expect(204);
    await client.post('/api/drills/first/download').expect(200);
    await save({ id: 'first', title: 'A' }, { id: 'second' }).expect(200);
    await save({ id: 'second', title: 'A' }, { id: 'third' }).expect(200);

    expect(await favoritesOf(client)).toEqual(['third']);
    expect((await client.post('/api/drills/third/download')).body.allowance.remaining).toBe(9);
    expect((await read('second')).id).toBe('third');
    await site.guest
      .get('/drill/first?from=mail')
      .expect(301)
      .expect('Location', '/drill/third?from=mail');
  });

  it('lets a drill, or a new one, take an old address', async () => {
    await site.addDrill({ id: 'there' });
    await save({ id: 'there', title: 'A' }, { id: 'back' }).expect(200);
    await save({ id: 'back', title: 'A' }, { id: 'there' }).expect(200);
    await site.addDrill({ id: 'back', title: 'Newcomer' });
    expect([(await read('there')).title, (await read('back')).title]).toEqual(['A', 'Newcomer']);
  });
});

describe('favorites', () => {
  it('are each member’s own, and can be set or removed twice', async () => {
    const [{ client }, other] = [await site.member(), await site.member()];
    for (const id of ['passing-triangle', 'passing-triangle', 'finishing-on-the-move'])
      await client.put(`/api/favorites/${id}`).expect(204);
    await client.put('/api/favorites/unknown').expect(404);
    expect(await favoritesOf(other.client)).toEqual([]);
    for (let time = 0; time < 2; time++)
      await client.delete('/api/favorites/passing-triangle').expect(204);
    expect((await client.get('/api/favorites')).body.items).toMatchObject([
      { id: 'finishing-on-the-move', locked: true },
    ]);
  });

  it("merge a guest's hearts, passing over what is unknown or unpublished", async () => {
    const { client } = await site.member();
    const [draft, renamed] = [await site.addDrill({ published: false }), await site.addDrill()];
    await save(renamed, { id: 'renamed' }).expect(200);
    await client.put('/api/favorites/1v1-defending').expect(204);
    const ids = [renamed.id, 'renamed', 'unknown', draft.id, '1v1-defending'];
    const { body } = await client.post('/api/favorites/merge').send({ ids }).expect(200);
    expect(body.ids.sort()).toEqual(['1v1-defending', 'renamed']);
  });

  it('hide with their drill, come back with it, and go when it is deleted', async () => {
    const { client } = await site.member();
    const drill = await site.addDrill();
    await client.put(`/api/favorites/${drill.id}`).expect(204);
    await save(drill, { published: false });
    expect(await favoritesOf(client)).toEqual([]);
    await save(drill, { published: true });
    expect(await favoritesOf(client)).toEqual([drill.id]);
    await site.admin.delete(`/api/admin/drills/${drill.id}`).expect(204);
    await site.admin.get(`/api/drills/${drill.id}`).expect(404);
    await site.addDrill({ id: drill.id });
    expect(await favoritesOf(client)).toEqual([]);
  });
});
