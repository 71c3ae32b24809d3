// Each secret holds a marker. Whatever a visitor can ask for is fetched and searched for them.
import { readFileSync } from 'node:fs';
import { SharpPainter } from '../../src/modules/media/adapters/sharp-painter';
import { readDiagram } from '../../src/shared/diagram/validate';
import { diagramPictureSvg } from '../../src/shared/media/addresses';
import { PAGES } from '../../src/shared/site/pages';
import { diagramOf } from '../support/diagrams';
import { readPdfs, textOf } from '../support/pdf';
import {
  addPlannable,
  blocksOf,
  endPro,
  printPlan,
  savePlan,
  sharePlan,
  SQUAD,
} from '../support/plans';
import { allSentIn, routesWith } from '../support/reading';
import { useSite } from '../support/site';

const site = useSite();

const LOCKED = 'lockedmarker';
const DRAFT = 'draftmarker';

// A move has no words, so its marker is where it ends.
const LOCKED_SPOT = 13.371337;

const sample = (name: string) =>
  readFileSync(
    `${name === 'video.mp4' ? 'samples/drills/passing-triangle' : 'test/fixtures'}/${name}`,
  );
const marked = (name: string, marker: string) =>
  Buffer.concat([sample(name), Buffer.from(`%${marker}`)]);
const coaching = (text: string) => ({
  setup: text,
  steps: [text],
  coachingPoints: [text],
  keyWords: [text],
  questions: [{ question: text, answer: text }],
  progressions: [text],
  regressions: [text],
  diagram: diagramOf({ words: text, runTo: text === LOCKED ? LOCKED_SPOT : 12 }),
});

const IDS = ['pro', 'pro-outside', 'draft', 'former-draft', 'passing-triangle'];
let clients, pro, draft;
/** Every address that a picture has or had. */
const pictures: string[] = [];

beforeAll(async () => {
  const categories = ['Passing'];
  const whileFree = await site.addDrill({
    id: 'pro',
    categories,
    ...coaching(LOCKED),
    pdf: await site.upload('pdf', marked('card.pdf', LOCKED), `${LOCKED}.pdf`),
  });
  await site.guest.get(whileFree.thumbnail).expect(200);
  await site.guest.get(diagramPictureSvg(whileFree.thumbnail)).responseType('blob').expect(200);
  pro = (await site.admin.put('/api/admin/drills/pro').send({ ...whileFree, isPro: true })).body;
  const unpublished = await site.addDrill({ published: false, ...coaching(DRAFT) });
  for (const { thumbnail } of [whileFree, pro, unpublished])
    pictures.push(thumbnail, diagramPictureSvg(thumbnail));
  await site.addDrill({
    id: 'pro-outside',
    diagram: { note: LOCKED },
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
  const ids = [...IDS, draft.id];
  const misspelt = (word: string) => word.replace('marker', 'markre');
  return [
    ...routesWith(site, ids),
    ...pictures,
    ...Object.keys(PAGES),
    ...['/drills/passing', '/api/topics/passing'],
    ...ids.map((id) => `/drill/${id}`),
    // A page repeats what it was asked for, so it is asked in capitals.
    ...[LOCKED, DRAFT]
      .flatMap((word) => [word, misspelt(word)])
      .flatMap((word) => [`/api/drills?q=${word}`, `/drills?q=${word.toUpperCase()}`]),
    `/api/drills?tag=${DRAFT}`,
    `/drills?tag=${DRAFT.toUpperCase()}`,
    ...[pro.pdf, draft.pdf, draft.video].flatMap((key) => [key, `/api/files?token=${key}`]),
    `/media/video/..%2Fpdf%2F${pro.pdf.split('/').pop()}`,
  ];
}

/** The markers found in anything that the client can fetch, with where each was found. */
async function crawl(client) {
  const found = { [LOCKED]: [], [DRAFT]: [] };
  const inspect = (where: string, answer) => {
    const text = allSentIn(where, answer);
    for (const marker of [LOCKED, DRAFT]) if (text.includes(marker)) found[marker].push(where);
    if (text.includes(String(LOCKED_SPOT)) && !text.includes(LOCKED)) found[LOCKED].push(where);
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
    // These come first, so that whatever the server keeps was made for somebody who may see more.
    for (const client of [clients.admin, clients.pro])
      for (const path of ['', ...[...IDS, draft.id].map((id) => `/${id}`)])
        await client.get(`/api/drills${path}`);
    expect(await crawl(clients[role])).toEqual({ [LOCKED]: [], [DRAFT]: [] });
    expect((await clients[role].get('/api/drills').query({ q: LOCKED })).body.total).toBe(0);
    const { body } = await clients[role].get('/api/drills/pro');
    expect(body).toMatchObject({ locked: true, hasPdf: true, contents: { steps: 1 } });
    expect(JSON.stringify(body)).not.toContain(pro.pdf);
  },
);

it("draws nothing of a locked diagram's moves or notes, for anyone", async () => {
  const { elements, ...rest } = diagramOf();
  const bare = { ...rest, elements: elements.filter(({ kind }) => kind !== 'text'), steps: [] };
  const { thumbnail } = await site.addDrill({ diagram: bare, isPro: true });
  // Even the address says nothing of them.
  expect(pro.thumbnail).toBe(thumbnail);
  const svg = new SharpPainter().svg(readDiagram(bare), true);
  const png = await new SharpPainter().png(readDiagram(bare), true);
  for (const client of Object.values<typeof site.admin>(clients)) {
    const fetch = async (path: string) => (await client.get(path).responseType('blob')).body;
    expect(String(await fetch(diagramPictureSvg(thumbnail)))).toBe(svg);
    expect(png.equals(await fetch(thumbnail))).toBe(true);
    for (const path of pictures.slice(0, 2)) await client.get(path).expect(404);
  }
});

it('gives a Pro member the locked parts and no unpublished drill', async () => {
  expect(await crawl(clients.pro)).toEqual({
    [LOCKED]: [
      '/api/drills/pro',
      '/api/drills/pro-outside',
      '/api/favorites/offline',
      '/drill/pro',
      '/drill/pro-outside',
      'file pro',
      'download pro-outside',
    ],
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
    '/drills',
    draft.video,
  ]) {
    const { body, headers } = await site.admin.get(path).responseType('blob').expect(200);
    expect(body.includes(DRAFT)).toBe(true);
    expect(headers['cache-control']).toMatch(/private|no-store/);
  }
});

it('keeps locked parts and drafts out of plans, their links, bundles and files', async () => {
  await addPlannable(site, 'warm', { phase: 'warm-up' });
  await addPlannable(site, 'game', { phase: 'game' });
  for (const id of ['free', 'withdrawn']) await addPlannable(site, id);
  const secret = { ...coaching(LOCKED), isPro: true, categories: ['Shooting'] };
  for (const id of ['planned', 'reserve']) await addPlannable(site, id, secret);
  const owner = await site.proMember();
  const { client } = owner;
  const topic = { ...SQUAD, category: 'Shooting' };
  const blocks = blocksOf('warm', 'planned', 'withdrawn');
  const plan = await savePlan(client, { ...topic, date: '2030-01-31', blocks });
  const token = await sharePlan(client, plan);
  await site.admin
    .put('/api/admin/drills/withdrawn')
    .send({ id: `${DRAFT}-2`, title: DRAFT, published: false, ...coaching(DRAFT) })
    .expect(200);

  const asAnyone = async (visitor) => ({
    suggest: await visitor.post('/api/plans/suggest').send({ ...topic, minutes: 45 }),
    swaps: await visitor.post('/api/plans/swaps').send({ ...topic, drillId: 'planned' }),
    shared: await visitor.post('/api/plans/shared').send({ token }),
    field: await visitor.post('/api/plans/shared/offline').send({ token }),
  });
  const asOwner = async () => {
    const path = `/api/plans/${plan.id}`;
    const open = await client.get(path);
    const copy = await client.post(`${path}/copy`);
    const copyPath = `/api/plans/${copy.body.id}`;
    const [pages] = await readPdfs([(await printPlan(site, client, plan)).pdf]);
    return {
      ...(await asAnyone(client)),
      open,
      copy,
      save: await client.put(path).send(open.body),
      add: await client.post(`${copyPath}/blocks`).send({ drillId: 'game' }),
      share: await client.put(`${copyPath}/share`),
      revoke: await client.delete(`${copyPath}/share`),
      offline: await client.get(`${path}/offline`),
      pdf: { ok: true, text: textOf(pages) },
      list: await client.get('/api/plans'),
      calendar: await client.get(`${path}/calendar.ics`),
      export: await client.get('/api/account/export'),
    };
  };
  const leaking = (answers: Record<string, { ok: boolean; text: string }>) =>
    Object.entries(answers).flatMap(([name, { ok, text }]) => {
      const unfolded = text.replaceAll('\r\n ', '');
      expect([name, ok, unfolded.includes(DRAFT)]).toEqual([name, true, false]);
      return unfolded.includes(LOCKED) || unfolded.includes(String(LOCKED_SPOT)) ? name : [];
    });

  expect(leaking(await asOwner()).join(' ')).toBe(
    'suggest swaps shared field open copy save add share revoke offline pdf',
  );
  for (const role of ['guest', 'free']) expect(leaking(await asAnyone(clients[role]))).toEqual([]);
  await endPro(site, owner);
  expect(leaking(await asOwner())).toEqual([]);
}, 60_000);
