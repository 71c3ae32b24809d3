import { useSite } from '../support/site';

const site = useSite();

const PATH = '/api/admin/synonyms';
const search = async (q: string) => (await site.guest.get('/api/drills').query({ q })).body;
const found = async (q: string) => (await search(q)).items.map(({ id }) => id);
const save = (words: string, meaning: string) => site.admin.put(PATH).send({ words, meaning });
const missed = async () =>
  (await site.admin.get('/api/admin/analytics/insights')).body.missedSearches.map((it) => it.query);

it('answers a failed search once the owner says what it means, until that is removed', async () => {
  for (const q of ['Pinging drills for U10', 'pings', 'pings parachute', 'zorbing'])
    await search(q);

  const { body } = await save('pinging drills for u10', 'passing triangle').expect(200);
  expect(body).toMatchObject({ words: 'pinging', meaning: 'passing triangle', drills: 1 });
  expect(await found('pings')).toEqual(['passing-triangle']);
  expect(await missed()).toEqual(['pings parachute', 'zorbing']);
  expect((await search('pingign')).correctedQuery).toBe('pinging');

  await save('Pings', 'finishing').expect(200);
  expect((await site.admin.get(PATH)).body.items).toEqual([
    { id: body.id, words: 'pings', meaning: 'finishing', drills: 1 },
  ]);
  expect(await found('pinging')).toEqual(['finishing-on-the-move']);

  await site.admin.delete(`${PATH}/${body.id}`).expect(204);
  expect(await found('pings')).toEqual([]);
  expect(
    await site.sql(
      `select action, subject from audit_log where action like '% synonym' order by id`,
    ),
  ).toEqual([
    { action: 'Saved synonym', subject: '"pinging" finds "passing triangle"' },
    { action: 'Saved synonym', subject: '"pings" finds "finishing"' },
    { action: 'Removed synonym', subject: '"pings" finds "finishing"' },
  ]);
});

it('takes a phrase, an age as a meaning, and two that mean each other', async () => {
  await save('Bantam league', 'U8').expect(200);
  expect(await found('bantam-league drills')).toEqual(['passing-triangle']);

  await save('triangle', 'duels').expect(200);
  await save('duels', 'triangle').expect(200);
  expect(await found('triangle')).toEqual(['passing-triangle', '1v1-defending']);
});

it('finds all that its meaning does, even by parts of words', async () => {
  await save('tekkers', 'pass ang').expect(200);
  expect(await found('tekkers')).toEqual(['passing-triangle']);
});

it('sees a synonym that another instance saved', async () => {
  await site.sql(
    `insert into search_synonyms values (gen_random_uuid(), 'screamers', 'finishing')`,
  );
  await site.restart();
  expect(await found('screamer')).toEqual(['finishing-on-the-move']);
});

it.each([
  ['words', 'drills for U10', 'passing', 'more than ages'],
  ['meaning', 'zorbing', 'parachutes', 'none matches "parachutes"'],
  ['meaning', 'zorbing', 'drills', 'must find a drill'],
  ['words', 'z'.repeat(101), 'passing', 'at most 100'],
])('refuses bad %s', async (_, words, meaning, reason) => {
  expect((await save(words, meaning).expect(400)).body.detail).toContain(reason);
});

it('refuses more than 500, but still changes one', async () => {
  await site.sql(`insert into search_synonyms select gen_random_uuid(), 'word' || n, 'passing'
    from generate_series((select count(*) from search_synonyms) + 1, 500) n`);
  expect((await save('zorbing', 'passing').expect(400)).body.detail).toContain('at most 500');
  await save('word500', 'finishing').expect(200);
});
