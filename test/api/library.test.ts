import { useSite } from '../support/site';

const site = useSite();

const SAMPLES = ['1v1-defending', 'finishing-on-the-move', 'passing-triangle'];

const search = async (query: object, client = site.guest) =>
  (await client.get('/api/drills').query(query).expect(200)).body;
const idsOf = ({ items }) => items.map(({ id }) => id);

it('starts with three samples that have their files, and that stay deleted', async () => {
  const samples = await search({});
  expect(idsOf(samples).sort()).toEqual(SAMPLES);
  for (const { id, isPro, hasPdf, video, thumbnail } of samples.items) {
    expect([isPro, hasPdf]).toEqual([id === 'finishing-on-the-move', true]);
    await site.guest.head(video).expect(200).expect('Content-Type', 'video/mp4');
    await site.guest.head(thumbnail).expect(200).expect('Content-Type', 'image/png');
  }
  for (const id of SAMPLES) await site.admin.delete(`/api/admin/drills/${id}`).expect(204);
  await site.restart();
  expect(await search({})).toMatchObject({ items: [], total: 0, nextCursor: null });
});

describe('a library', () => {
  beforeAll(async () => {
    for (const drill of [
      {
        id: 'rondo',
        title: 'Rondo Classic',
        tags: ['U10', 'Técnica'],
        categories: ['Passing', 'Possession'],
        ageMin: 8,
        ageMax: 12,
        playersMin: 5,
        playersMax: 7,
        minutes: 10,
      },
      {
        id: 'box',
        title: 'Box Game',
        description: 'A classic rondo at 100% speed.',
        tags: ['u10'],
        categories: ['Passing', 'Possession'],
        ageMin: 12,
        minutes: 20,
        phase: 'game',
        isPro: true,
      },
      {
        id: 'press',
        title: 'Presión Alta',
        tags: ['U10', 'U8'],
        categories: ['Pressing', 'Possession'],
        playersMax: 6,
      },
      { id: 'shots', title: 'Shots', categories: ['Shooting'] },
      {
        id: 'draft',
        title: 'Rondo Draft',
        tags: ['Draft'],
        categories: ['Passing'],
        published: false,
      },
    ]) {
      site.clock.advance(1000);
      await site.addDrill(drill);
    }
  });

  it.each([
    [{}, ['shots', 'press', 'box', 'rondo']],
    [{ q: '', tag: '', category: '', age: '', players: '' }, ['shots', 'press', 'box', 'rondo']],
    [{ q: 'RONDO' }, ['rondo', 'box']],
    [{ q: 'classic rondo' }, ['rondo', 'box']],
    [{ q: 'presion' }, ['press']],
    [{ q: 'tecnica' }, ['rondo']],
    [{ q: 'shóoting' }, ['shots']],
    [{ q: '%' }, ['box']],
    [{ q: '_' }, []],
    [{ q: 'U10' }, ['press', 'box', 'rondo']],
    [{ q: 'drills for 9 year olds' }, ['press', 'box', 'rondo']],
    [{ q: 'rondos for 13 year olds' }, ['box']],
    [{ q: '', free: '', phase: '', minutes: '', sort: '' }, ['shots', 'press', 'box', 'rondo']],
    [{ free: true }, ['shots', 'press', 'rondo']],
    [{ free: false }, ['shots', 'press', 'box', 'rondo']],
    [{ phase: 'game' }, ['box']],
    [{ minutes: 10 }, ['rondo']],
    [{ minutes: 20, sort: 'shortest' }, ['rondo', 'box']],
    [{ sort: 'shortest' }, ['rondo', 'box', 'shots', 'press']],
    [{ sort: 'title' }, ['box', 'press', 'rondo', 'shots']],
    [{ q: 'rondo', sort: 'newest' }, ['box', 'rondo']],
    [{ tag: 'u10' }, ['press', 'box', 'rondo']],
    [{ tag: 'U1' }, []],
    [{ category: 'passing' }, ['box', 'rondo']],
    [{ age: 7 }, []],
    [{ age: 12 }, ['box', 'rondo']],
    [{ age: 13 }, ['box']],
    [{ players: 4 }, ['press']],
    [{ players: 7 }, ['rondo']],
    [{ q: 'rondo', tag: 'U10', category: 'Possession', age: 10, players: 5 }, ['rondo']],
  ])('finds for %j the drills %j', async (query, ids) => {
    const page = await search(query);
    expect([idsOf(page), page.total, page.correctedQuery]).toEqual([ids, ids.length, null]);
  });

  it('mends a typo when nothing matches, and says so', async () => {
    const page = await search({ q: 'Rnodo clasic' });
    expect([idsOf(page), page.correctedQuery]).toEqual([['rondo', 'box'], 'rondo classic']);
  });

  it.each([
    [{ q: 'rondo shots' }, ['shots', 'rondo', 'box']],
    [{ q: 'rondo shots', free: true }, ['shots', 'rondo']],
    [{ q: 'shooting for 6 year olds' }, ['shots']],
  ])('has only the nearest for %j: %j', async (query, ids) => {
    const page = await search(query);
    expect([idsOf(page), page.isNearest]).toEqual([ids, true]);
  });

  it('says what the words become without each filter that it read from them', async () => {
    expect((await search({ q: 'U10 Rondos for 6 players' })).wordFilters).toEqual([
      { name: 'age', value: '9', label: 'U10 (age 9)', qWithout: 'Rondos for 6 players' },
      { name: 'players', value: '6', label: '6 players', qWithout: 'U10 Rondos' },
    ]);
  });

  it("reads the same words in the admin's table, but lists none that is only near", async () => {
    const table = async (q) => idsOf((await site.admin.get('/api/admin/drills').query({ q })).body);
    expect(await table('keep-away drills')).toEqual(['draft', 'box', 'rondo']);
    expect(await table('rondo shots')).toEqual([]);
    expect(await table('soccer')).toEqual([]);
  });

  it('refuses the cursor of another order', async () => {
    const { nextCursor: cursor } = await search({ sort: 'title', limit: 1 });
    await site.guest.get('/api/drills').query({ cursor }).expect(400);
  });

  it('shows admins the unpublished drills too', async () => {
    expect(idsOf(await search({ q: 'rondo' }, site.admin))).toEqual(['draft', 'rondo', 'box']);
    expect((await site.admin.get('/api/admin/tags')).body.tags).toContain('Draft');
  });

  it('counts its published drills, and lists each tag once', async () => {
    expect((await site.guest.get('/api/library')).body).toMatchObject({
      total: 4,
      pro: 1,
      free: 3,
      tags: ['Técnica', 'U8', 'U10'],
      categories: ['Passing', 'Possession', 'Pressing', 'Shooting'],
    });
  });

  it.each([
    ['rondo', ['box', 'press']],
    ['shots', []],
  ])('relates %s to %j, most shared categories first', async (id, related) => {
    expect(idsOf((await site.guest.get(`/api/drills/${id}/related`)).body)).toEqual(related);
  });
});

describe('a longer library', () => {
  beforeAll(async () => {
    for (let at = 0; at < 25; at++)
      await site.addDrill({ title: at % 2 ? 'Relay' : 'Race', categories: ['Relay'] });
    // An import gives many drills the same time.
    await site.sql(`update drills set created_at = '2020-01-01' where categories ? 'Relay'`);
  });

  it('gives 24 drills a page, and four related ones', async () => {
    const page = await search({ category: 'Relay' });
    expect([page.items.length, page.total]).toEqual([24, 25]);
    expect(
      (await site.guest.get(`/api/drills/${page.items[0].id}/related`)).body.items,
    ).toHaveLength(4);
  });

  it.each([{}, { q: 'relay' }, { q: 'realy' }, { sort: 'shortest' }])(
    'pages through %j without a gap or a repeat while drills are added',
    async (query) => {
      const all = idsOf(await search({ ...query, limit: 100 }));
      let page = await search({ ...query, limit: 5 });
      const seen = idsOf(page);
      await site.addDrill({ title: 'Relay', categories: ['Relay'], minutes: 1 });
      while (page.nextCursor) {
        page = await search({ ...query, limit: 5, cursor: page.nextCursor });
        seen.push(...idsOf(page));
      }
      expect(all.length).toBeGreaterThan(24);
      expect(seen).toEqual(all);
    },
  );

  it('pages by title past a long one in another script, even once that is deleted', async () => {
    const titles = ['Yak', `Zebra "${'🥅'.repeat(90)}`, 'Zulu'];
    for (const [at, title] of titles.entries())
      await site.addDrill({ id: `z${at}`, title, tags: ['zoo'] });
    const query = { tag: 'zoo', sort: 'title', limit: 2 };
    const { nextCursor: cursor } = await search(query);
    await site.admin.delete('/api/admin/drills/z1').expect(204);
    expect(idsOf(await search({ ...query, cursor }))).toEqual(['z2']);
  });

  it.each(['0225-08-09', '9025-08-09'])('pages past drills that are dated %s', async (date) => {
    await site.sql(`update drills set created_at = $1 where categories ? 'Relay'`, [date]);
    const { nextCursor: cursor, total } = await search({ category: 'Relay' });
    expect((await search({ category: 'Relay', cursor })).items).toHaveLength(total - 24);
  });
});
