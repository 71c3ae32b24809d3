// Every part of a coach's drill holds a marker. Whatever anyone else can ask for is searched for it.
import { DAY } from '../../src/kernel/clock';
import { PICTURE_PREFIX, pictureEnding } from '../../src/shared/media/addresses';
import { PAGES } from '../../src/shared/site/pages';
import { diagramOf } from '../support/diagrams';
import { makeOwnDrill } from '../support/own-drills';
import { blocksOf, endPro, savePlan } from '../support/plans';
import { allSentIn, routesWith } from '../support/reading';
import { useSite } from '../support/site';

const site = useSite();

const PRIVATE = 'privatemarker';
const PAID = 'paidmarker';
/** A move has no words, so its marker is where it ends. */
const PAID_SPOT = 13.371337;
const COUNTS = [
  ...[
    '/api/library',
    '/api/drills',
    '/api/drills?category=Passing',
    '/api/topics/passing',
    '/sitemap.xml',
  ],
  ...['/api/admin/drills', '/api/admin/tags', '/api/admin/analytics/drills'],
  ...['/api/admin/exports/drills.csv', '/api/admin/exports/drill-stats.csv'],
];

let coach, others, drill, copy, countsBefore, picture;

const counts = () =>
  Promise.all(COUNTS.map(async (path) => (await site.admin.get(path).expect(200)).text));

beforeAll(async () => {
  site.stopSchedule();
  const diagram = diagramOf({ words: PAID, runTo: PAID_SPOT });
  await site.addDrill({ id: 'paid', isPro: true, setup: PAID, steps: [PAID], diagram });
  countsBefore = await counts();
  coach = await site.proMember();
  await coach.client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
  others = {
    guest: site.guest,
    free: (await site.member()).client,
    pro: (await site.proMember()).client,
    admin: site.admin,
  };
  drill = await makeOwnDrill(coach, {
    ...{ title: PRIVATE, description: PRIVATE, tags: [PRIVATE], objectives: [PRIVATE] },
    ...{ steps: [PRIVATE], equipment: { [PRIVATE]: 1 }, categories: ['Passing'] },
    ...{ video: `https://example.com/${PRIVATE}`, diagram: diagramOf({ words: PRIVATE }) },
  });
  copy = await makeOwnDrill(coach, { copyOf: (await makeOwnDrill(coach, { copyOf: 'paid' })).id });
  [{ picture }] = await site.sql('select picture from own_drills where id = $1', [drill.id]);

  // The coach uses it in every way, so that whatever the server keeps was made for them first.
  for (const { id } of [drill, copy]) {
    await coach.client.put(`/api/favorites/${id}`).expect(204);
    await coach.client.post(`/api/drills/${id}/download`).expect(200);
  }
  await savePlan(coach.client, { blocks: blocksOf(drill.id, copy.id) });
  await coach.client.get(`/api/drills?q=${PRIVATE}+unheard`).expect(200, new RegExp(PRIVATE));
  for (const path of ['/api/drills', `/api/drills/${drill.id}`, '/drills', '/drills/passing'])
    await coach.client.get(path).expect(200, new RegExp(PRIVATE));
}, 60_000);

/** Every GET route of the server, with each id for its parameters, and then the pages. */
function addresses(ids: string[]): string[] {
  return [
    ...routesWith(site, ids),
    ...Object.keys(PAGES).filter((path) => PAGES[path].indexed),
    ...['/drills/passing', '/api/topics/passing'],
    ...ids.map((id) => `/drill/${id}`),
  ];
}

async function showing(client, paths: string[], markers: string[]) {
  const found = [];
  for (const path of paths) {
    const text = allSentIn(path, await client.get(path).responseType('blob'));
    if (markers.some((marker) => text.includes(marker))) found.push(path);
  }
  return found;
}

// The admin comes first, as the others' searches for the marker go to the list of missed ones.
it.each(['admin', 'guest', 'free', 'pro'])(
  'shows nothing of it to the %s visitor',
  async (role) => {
    const paths = [
      ...addresses([drill.id, coach.id]),
      ...[`q=${PRIVATE}`, 'q=privatemarkre', `tag=${PRIVATE}`].flatMap((query) =>
        ['/api/drills', '/api/my/drills', '/api/admin/drills'].map((path) => `${path}?${query}`),
      ),
      '/api/admin/similar-titles?title=privatemarkre',
    ];
    expect(await showing(others[role], paths, [PRIVATE, drill.id])).toEqual([]);
  },
);

it.each(['guest', 'free', 'pro', 'admin'])(
  'answers the %s visitor as for no drill',
  async (role) => {
    const client = others[role];
    const attempts = (id: string) => [
      ...['', '/related', '/playback'].map((suffix) => client.get(`/api/drills/${id}${suffix}`)),
      client.get(`/drill/${id}`),
      client.post(`/api/drills/${id}/download`),
      client.put(`/api/favorites/${id}`),
      client.post('/api/favorites/merge').send({ ids: [id] }),
      client.post('/api/my/drills').send({ copyOf: id }),
      client.put(`/api/my/drills/${id}`).send({ title: 'Taken' }),
      client.delete(`/api/my/drills/${id}`),
      client.post(`/api/my/drills/${id}/restore`),
      client.get(`/api/my/drills/${id}/plans`),
      client.put(`/api/admin/drills/${id}`).send({ id: 'taken', title: 'Taken' }),
      client.delete(`/api/admin/drills/${id}`),
      client.get(`/api/admin/drill-use?ids=${id}`),
    ];
    const answers = async (id: string) =>
      (await Promise.all(attempts(id))).map(({ status, text }) => [status, text]);
    const forOwn = await answers(drill.id);
    expect(forOwn).toEqual(await answers(`my_${'0'.repeat(24)}`));
    expect(forOwn[0][0]).toBe(404);
    for (const type of ['png', 'svg'])
      await client.get(`${PICTURE_PREFIX}${picture}${pictureEnding(false)}.${type}`).expect(404);
  },
);

it('changes no list or count of the library', async () => {
  expect(await counts()).toEqual(countsBefore);
});

it('keeps a copy of a Pro drill locked to its coach once Pro has ended', async () => {
  const markers = [PAID, String(PAID_SPOT)];
  const paths = addresses([copy.id]);
  expect(await showing(coach.client, [`/api/drills/${copy.id}`], markers)).toHaveLength(1);
  await endPro(site, coach);
  expect(await showing(coach.client, paths, markers)).toEqual([]);
  await coach.client.post(`/api/drills/${copy.id}/download`).expect(403);
  await coach.client.post('/api/my/drills').send({ copyOf: copy.id }).expect(403);
  await coach.client.delete(`/api/my/drills/${copy.id}`).expect(204);
  const restored = await coach.client.post(`/api/my/drills/${copy.id}/restore`).expect(200);
  expect(restored.text).not.toContain(PAID);
  expect(await site.sql('select from locked_drill_hits where user_id = $1', [coach.id])).toEqual(
    [],
  );
});

it('puts it in no digest, job, audit line or log', async () => {
  await site.addDrill({ title: 'News of the week' });
  site.clock.advance(7 * DAY);
  await site.runSchedule();
  const mail = JSON.stringify(await site.mailbox(coach.email));
  expect(mail).toContain('News of the week');
  const rows = await site.sql(
    `select (select json_agg(a) from audit_log a) as audit, (select json_agg(data) from pgboss.job) as jobs`,
  );
  expect(mail + JSON.stringify(rows) + site.logged.join()).not.toContain(PRIVATE);
});
