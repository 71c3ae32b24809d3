// Each secret holds a marker. Whatever a visitor can ask for is fetched and searched for them.
import { readFileSync } from 'node:fs';
import { PAGES } from '../../src/shared/pages';
import { useSite } from '../support/site';

const site = useSite();

const LOCKED = 'lockedmarker';
const DRAFT = 'draftmarker';

const sample = (name: string) => readFileSync(`samples/drills/passing-triangle/${name}`);
const marked = (name: string, marker: string) =>
  Buffer.concat([sample(name), Buffer.from(`%${marker}`)]);
const coaching = (text: string) => ({
  setup: text,
  steps: [text],
  coachingPoints: [text],
  progressions: [text],
  regressions: [text],
  diagram: { note: text },
});

const IDS = ['pro', 'pro-outside', 'draft', 'former-draft', 'passing-triangle'];
let clients, pro, draft;

beforeAll(async () => {
  const categories = ['Passing'];
  pro = await site.addDrill({
    id: 'pro',
    isPro: true,
    categories,
    ...coaching(LOCKED),
    pdf: await site.upload('pdf', marked('card.pdf', LOCKED), `${LOCKED}.pdf`),
  });
  await site.addDrill({
    id: 'pro-outside',
    isPro: true,
    categories,
    pdf: `https://example.com/${LOCKED}.pdf`,
  });
  await site.addDrill({
    id: 'former-draft',
    categories,
    ...{ description: DRAFT, tags: [DRAFT], objectives: [DRAFT], ...coaching(DRAFT) },
    pdf: await site.upload('pdf', marked('card.pdf', DRAFT)),
    video: await site.upload('video', marked('video.mp4', DRAFT)),
    thumbnail: await site.upload('thumbnail', sample('thumbnail.jpg')),
  });

  // The members knew the draft while it was published, so it is in their favorites and history.
  clients = {
    guest: site.guest,
    free: (await site.member()).client,
    pro: (await site.proMember()).client,
    admin: site.admin,
  };
  const collection = (await clients.pro.post('/api/collections').send({ name: 'Mine' }).expect(201))
    .body;
  await clients.pro.put(`/api/collections/${collection.id}/drills/former-draft`).expect(204);
  for (const client of [clients.free, clients.pro]) {
    await client.post('/api/favorites/merge').send({ ids: IDS }).expect(200);
    await client.post('/api/drills/former-draft/download').expect(200);
  }
  await site.guest.get('/api/library').expect(200, new RegExp(DRAFT));
  draft = (
    await site.admin
      .put('/api/admin/drills/former-draft')
      .send({ id: `${DRAFT}-id`, title: DRAFT, published: false })
      .expect(200)
  ).body;
});

/** Every GET route of the server, with each drill for its parameters, and then pages, searches and files. */
function addresses(): string[] {
  const routes: string[] = site.app
    .getHttpAdapter()
    .getInstance()
    .router.stack.flatMap(({ route }) => (route?.methods.get ? route.path : []));
  const ids = [...IDS, draft.id];
  const misspelt = (word: string) => word.replace('marker', 'markre');
  return [
    ...new Set(routes.flatMap((route) => ids.map((id) => route.replace(/:\w+|\{\*\w+\}/g, id)))),
    ...Object.keys(PAGES),
    ...ids.map((id) => `/drill/${id}`),
    ...[LOCKED, DRAFT]
      .flatMap((word) => [word, misspelt(word)])
      .map((word) => `/api/drills?q=${word}`),
    `/api/drills?tag=${DRAFT}`,
    ...[pro.pdf, draft.pdf, draft.video].flatMap((key) => [key, `/api/files?token=${key}`]),
    `/media/video/..%2Fpdf%2F${pro.pdf.split('/').pop()}`,
  ];
}

/** The markers found in anything that the client can fetch, with where each was found. */
async function crawl(client) {
  const found = { [LOCKED]: [], [DRAFT]: [] };
  const inspect = (where: string, { status, headers, body }) => {
    expect([where, status < 500]).toEqual([where, true]);
    const text =
      JSON.stringify(headers) + (Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body));
    for (const marker of [LOCKED, DRAFT]) if (text.includes(marker)) found[marker].push(where);
  };
  for (const path of addresses()) inspect(path, await client.get(path).responseType('blob'));
  inspect('merge', await client.post('/api/favorites/merge').send({ ids: [...IDS, draft.id] }));
  for (const id of [...IDS, draft.id]) {
    const download = await client.post(`/api/drills/${id}/download`);
    inspect(`download ${id}`, download);
    if (download.body.external === false)
      inspect(`file ${id}`, await site.guest.get(download.body.url).responseType('blob'));
  }
  return found;
}

it.each(['guest', 'free'])(
  'gives a %s visitor no locked part and no unpublished drill',
  async (role) => {
    expect(await crawl(clients[role])).toEqual({ [LOCKED]: [], [DRAFT]: [] });
    expect((await clients[role].get('/api/drills').query({ q: LOCKED })).body.total).toBe(0);
    const { body } = await clients[role].get('/api/drills/pro');
    expect(body).toMatchObject({ locked: true, hasPdf: true, contents: { steps: 1 } });
    expect(JSON.stringify(body)).not.toContain(pro.pdf);
  },
);

it('gives a Pro member the locked parts and no unpublished drill', async () => {
  expect(await crawl(clients.pro)).toEqual({
    [LOCKED]: ['/api/drills/pro', 'file pro', 'download pro-outside'],
    [DRAFT]: [],
  });
  expect((await clients.pro.get('/api/drills/pro')).body).not.toHaveProperty('pdf');
});

it.each(['guest', 'free', 'pro'])(
  'answers a %s visitor for an unpublished drill as for none',
  async (role) => {
    const client = clients[role];
    for (const path of ['/api/drills/ID', '/api/drills/ID/related', '/drill/ID']) {
      const none = await client.get(path.replace('ID', 'unknown'));
      await client.get(path.replace('ID', draft.id)).expect(404, none.text);
    }
    for (const path of [draft.thumbnail, draft.thumbnail.replace('.jpg', '-w480.webp')])
      await client.get(path).expect(404);
  },
);

it('shows an admin the unpublished drill, in answers that no shared cache may keep', async () => {
  for (const path of [
    `/api/drills/${draft.id}`,
    `/drill/${draft.id}`,
    '/api/drills',
    draft.video,
  ]) {
    const { body, headers } = await site.admin.get(path).responseType('blob').expect(200);
    expect(body.includes(DRAFT)).toBe(true);
    expect(headers['cache-control']).toMatch(/private|no-store/);
  }
});
