import { readFileSync } from 'node:fs';
import { Topics } from '../../src/modules/topics';
import { topicAt } from '../../src/shared/site/topics';
import { tagsIn, thingsIn } from '../support/page-head';
import { useSite } from '../support/site';

const site = useSite({}, { starterLibrary: true });

const page = async (path: string, client = site.guest) => (await client.get(path).expect(200)).text;
const topic = async (id: string) => (await site.guest.get(`/api/topics/${id}`).expect(200)).body;
const allTopics = async () => (await site.admin.get('/api/admin/topics').expect(200)).body.items;
const list = async (filters: object) => (await site.guest.get('/api/drills').query(filters)).body;
const sitemap = async () =>
  [...(await page('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) =>
    url.replace(site.url, ''),
  );

describe('a topic page', () => {
  it('has its own tags, its breadcrumbs and the list of its drills', async () => {
    const text = await page('/drills/passing/u10?utm_source=mail');
    const { items, total } = await list({ category: 'Passing', age: 9, sort: 'relevance' });
    const isMain = items.map(({ categories }) => categories[0] === 'Passing');
    expect(isMain.lastIndexOf(true) + 1).toBe(isMain.indexOf(false));
    expect(tagsIn(text)).toMatchObject({
      title: 'U10 Passing Drills for Soccer — Drillbook',
      description: expect.stringMatching(`^${total} U10 passing drills, \\d+ of them free, and a`),
      canonical: `${site.url}/drills/passing/u10`,
    });
    expect(tagsIn(text)).not.toHaveProperty('robots');
    expect(text).toMatch(/<h1[^>]*>U10 passing drills<\/h1>/);
    for (const path of ['/drills/passing/u12', '/drills/dribbling/u10', `/drill/${items[0].id}`])
      expect(text).toContain(`href="${path}"`);
    const [trail, drills] = thingsIn(text);
    expect(trail.itemListElement.map(({ position, item }) => [position, item])).toEqual(
      ['/', '/drills', '/drills/passing', '/drills/passing/u10'].map((path, at) => [
        at + 1,
        site.url + path,
      ]),
    );
    expect(drills.itemListElement.map(({ url }) => url)).toEqual(
      items.map(({ id }) => `${site.url}/drill/${id}`),
    );
  });

  it('has one address, to which a filtered library points', async () => {
    await site.guest
      .get('/drills/U10/Passing/')
      .expect(301)
      .expect('Location', '/drills/passing/u10');
    for (const path of ['/drills/u99', '/drills/passing/cooking', '/api/topics/cooking'])
      await site.guest.get(path).expect(404);
    const filtered = await page('/drills?category=Passing');
    expect(tagsIn(filtered).canonical).toBe(`${site.url}/drills/passing`);
    expect(thingsIn(filtered)).toEqual([]);
    expect(tagsIn(await page('/drills?q=%3Cb%3E'))).toMatchObject({
      title: '“&lt;b&gt;” in Soccer Drills — Drillbook',
      robots: 'noindex',
    });
  });

  it('is indexed, in the sitemap and linked to from its third published drill on', async () => {
    const state = async () => [
      (await topic('winger-u4')).total,
      tagsIn(await page('/drills/winger/u4')).robots,
      (await sitemap()).includes('/drills/winger/u4'),
      (await topic('winger')).related.ages.includes(3),
      (await topic('u4')).related.categories.includes('Winger'),
    ];
    const facts = { categories: ['Winger'], ageMax: 3 };
    await site.addDrill(facts);
    await site.addDrill({ ...facts, isPro: true });
    await site.addDrill({ ...facts, published: false });
    await site.addDrill({ categories: ['Winger'] });
    expect(await state()).toEqual([2, 'noindex', false, false, false]);
    await site.addDrill(facts);
    expect(await state()).toEqual([3, undefined, true, true, true]);
    expect(await topic('winger-u4')).toMatchObject({ free: 2, practice: null });
  });

  it('counts the drills that the library lists, and has a practice only of free ones on its topic', async () => {
    const some = (await allTopics()).filter(({ id }) => !/-u\d+$/.test(id) || id.endsWith('-u10'));
    const free = await site.sql('select id, categories from drills where published and not is_pro');
    let practices = 0;
    for (const { id, path, total } of some) {
      const { category, age } = topicAt(path)!;
      expect([id, total]).toEqual([id, (await list({ category, age, limit: 1 })).total]);
      const { practice } = await topic(id);
      if (!practice) continue;
      practices += 1;
      const drills = practice.blocks.map(({ drillId }) => free.find((it) => it.id === drillId));
      expect(drills).not.toContain(undefined);
      expect(drills.some((drill) => !category || drill.categories.includes(category))).toBe(true);
      expect(practice.age).toBe(age ?? practice.age);
      expect(practice.blocks.reduce((sum, it) => sum + it.minutes, 0)).toBe(practice.minutes);
    }
    expect(practices).toBeGreaterThan(25);
  });

  it('plans its practice once, and again when a drill of it turns Pro', async () => {
    const { practice } = await topic('dribbling-u8');
    const view = () => site.app.get(Topics).view({ category: 'Dribbling', age: 7 });
    const { client } = await site.proMember();
    expect((await client.get('/api/topics/dribbling-u8')).body.practice).toEqual(practice);
    expect((await view()).practice).toBe((await view()).practice);

    const { drillId: id, title } = practice.blocks[1];
    await site.admin.put(`/api/admin/drills/${id}`).send({ id, title, isPro: true }).expect(200);
    expect((await topic('dribbling-u8')).practice.url).not.toContain(id);
  });
});

it('the owner’s introduction shows at once as text, is audited, and can be taken back', async () => {
  const route = '/api/admin/topics/shooting/intro';
  const builtIn = await topic('shooting');
  await page('/drills/shooting');
  const intro = 'Hit <b>"$&"</b> low. Then follow it in.';
  await site.admin.put(route).send({ intro }).expect(200);
  for (const refused of [' ', 'x'.repeat(2001)])
    await site.admin.put(route).send({ intro: refused }).expect(400);
  await site.admin.put('/api/admin/topics/cooking/intro').send({ intro }).expect(404);

  expect(await topic('shooting')).toMatchObject({ intro, hasOwnIntro: true });
  expect((await topic('shooting-u10')).hasOwnIntro).toBe(false);
  const text = await page('/drills/shooting');
  expect(tagsIn(text).description).toMatch(/\. Hit &lt;b&gt;&quot;\$&amp;&quot;&lt;\/b&gt; low\.$/);
  expect(text).not.toContain('Hit <b>');
  expect(text).toContain('low. Then follow it in.</p>');

  await site.admin.delete(route).expect(200, builtIn);
  expect((await site.admin.get('/api/admin/audit')).body.items.slice(0, 2)).toMatchObject([
    { action: 'Reset the introduction of', subject: 'Shooting drills' },
    { action: 'Edited the introduction of', changes: [{ field: 'introduction' }] },
  ]);
});

describe('a drill’s structured data', () => {
  it('marks the paid part and holds none of it, for a Pro member too', async () => {
    const title = '</script><!-- "$&"';
    const { id } = await site.addDrill({
      title,
      isPro: true,
      categories: ['Rondos'],
      setup: 'A secret setup',
      video: 'https://youtu.be/abcdefghijk',
      thumbnail: await site.upload('thumbnail', readFileSync('test/fixtures/thumbnail.jpg')),
    });
    const text = await page(`/drill/${id}`);
    expect(text).toMatch(/<section class="[^"]*paid-part/);
    const things = thingsIn(text);
    expect(things).toMatchObject([
      { itemListElement: [{}, {}, { item: `${site.url}/drills/rondos` }, { name: title }] },
      {
        '@context': 'https://schema.org',
        headline: title,
        isAccessibleForFree: false,
        hasPart: { isAccessibleForFree: false, cssSelector: '.paid-part' },
      },
      {
        '@type': 'VideoObject',
        name: title,
        thumbnailUrl: expect.stringContaining(`${site.url}/media/`),
        uploadDate: expect.stringMatching(/^\d{4}-.*Z$/),
        embedUrl: expect.stringContaining('/embed/abcdefghijk'),
      },
    ]);
    expect(JSON.stringify(things)).not.toContain('secret');
    expect(thingsIn(await page(`/drill/${id}`, (await site.proMember()).client))).toEqual(things);
  });

  it('calls a free drill free, and says nothing of a draft', async () => {
    const [article] = thingsIn(await page('/drill/passing-triangle'), 'Article');
    expect([article.isAccessibleForFree, article.hasPart]).toEqual([true, undefined]);
    const { id } = await site.addDrill({ published: false });
    expect(thingsIn(await page(`/drill/${id}`, site.admin))).toEqual([]);
    expect(JSON.stringify(thingsIn(await page('/drills', site.admin)))).not.toContain(id);
  });
});

it('a shared plan’s preview says what the link is, and is not indexed', async () => {
  expect(tagsIn(await page('/plans/shared'))).toMatchObject({
    'og:title': 'Shared Practice Plan — Drillbook',
    'og:description': expect.stringContaining('A coach has shared a soccer practice'),
    'og:image': expect.stringContaining(site.url),
    robots: 'noindex',
  });
});
