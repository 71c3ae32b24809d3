import { PROBLEMS } from '../../src/shared/planning/problems';
import { useSite } from '../support/site';
import { QUERIES } from './search-queries';

const site = useSite({}, { starterLibrary: true });

const search = async (query: object) =>
  (await site.guest.get('/api/drills').query(query).expect(200)).body;

let library;
beforeAll(async () => {
  const first = await search({ limit: 100 });
  library = [...first.items, ...(await search({ limit: 100, cursor: first.nextCursor })).items];
});

const isAnswer = ({ id, tags, categories }, label: string) =>
  ['*', id, ...tags.map((it) => `#${it}`), ...categories.map((it) => `@${it}`)].includes(label);

const FITS = {
  age: (drill, age) => drill.ageMin <= age && age <= drill.ageMax,
  players: (drill, players) => drill.playersMin <= players && players <= drill.playersMax,
  phase: (drill, phase) => drill.phase === phase,
  minutes: (drill, minutes) => drill.minutes <= minutes,
  free: (drill) => !drill.isPro,
};

// The first result is right, and so are three of the first five where the library has that many.
it.each(QUERIES.map(([q, right, labels = {}]) => [q, right, labels] as const))(
  'answers "%s"',
  async (q, right, { filters = '', problem = null, corrected = null, nearest = false }) => {
    const page = await search({ q });
    expect({
      filters: page.wordFilters.map(({ name, value }) => `${name}=${value}`).join(' '),
      problem: page.problem?.id ?? null,
      corrected: page.correctedQuery,
      nearest: page.isNearest,
    }).toEqual({ filters, problem, corrected, nearest });

    const fits = (drill) =>
      nearest || page.wordFilters.every(({ name, value }) => FITS[name](drill, value));
    const answers = library
      .filter((drill) => fits(drill) && right.split(', ').some((label) => isAnswer(drill, label)))
      .map(({ id }) => id);
    const top = page.items.slice(0, 5).map(({ id }) => id);
    expect(answers.length > 0).toBe(right !== '');
    if (right === '') return expect(top).toEqual([]);
    expect(answers).toContain(top[0]);
    expect(top.filter((id) => answers.includes(id)).length).toBeGreaterThanOrEqual(
      Math.min(3, answers.length),
    );
  },
);

it('puts every drill first for its own title', async () => {
  const first = [];
  for (const { title } of library)
    first.push((await search({ q: title, limit: 1 })).items[0].title);
  expect(first).toEqual(library.map(({ title }) => title));
});

it("offers each of the planner's problems for its title, with drills that mend it", async () => {
  for (const { id, title, tag } of PROBLEMS) {
    const { problem, items, isNearest } = await search({ q: title, limit: 1 });
    expect([problem?.id, isNearest, items[0].tags]).toEqual([
      id,
      false,
      expect.arrayContaining([tag]),
    ]);
  }
});

it('splits a squad that is larger than most groups', async () => {
  const { items, isNearest } = await search({ q: 'shooting for 14 kids' });
  expect([isNearest, items[0].categories[0]]).toEqual([false, 'Shooting']);
  expect(items.some(({ playersMax }) => playersMax < 14)).toBe(true);
});

it('leaves out the drills with heading when asked to', async () => {
  const without = library.filter(({ involvesHeading }) => !involvesHeading);
  for (const q of ['no heading', 'drills without headers'])
    expect(await search({ q })).toMatchObject({ total: without.length, isNearest: false });
});

it('offers no practice for a problem that the planner lacks at that age', async () => {
  expect((await search({ q: 'bunching u16' })).problem).toBeNull();
  expect((await search({ q: 'bunching', age: 15 })).problem).toBeNull();
});

it.each(['passing', 'U10+first-touch', 'warm%20up', 'pasing', 'zebra'])(
  'gives a guest the same answer to "%s" before routing as after it',
  async (words) => {
    const early = await site.guest.get(`/api/drills?q=${words}`).expect(200);
    const routed = await site.guest.get(`/api/drills?q=${words}&limit=24`).expect(200);
    expect(early.text).toBe(routed.text);
    for (const name of ['content-type', 'content-encoding', 'cache-control', 'vary'])
      expect(early.headers[name]).toBe(routed.headers[name]);
  },
);
