import { drillInUnits } from '@shared/format/drill-in-units';
import { findProblem } from '@shared/planning/problems';
import {
  button,
  card,
  gone,
  heading,
  link,
  select,
  soon,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';

const site = useSite();
const { open, network } = useBrowser(site);

/** Counts by element, because a search by role is slow in a long list. */
const cardCount = (page: Page) => page.getBySelector('article').count;

afterEach(() => site.sql(`delete from drills where id like 'drill-%'`));

test('filters live in the address, and survive Back and a reload', async () => {
  const fits = {
    tags: ['indoor'],
    categories: ['Rondos'],
    ageMin: 8,
    ageMax: 10,
    playersMin: 4,
    playersMax: 6,
  };
  await site.addDrill({ ...fits, title: 'Zigzag Rondo' });
  await site.addDrill({ ...fits, title: 'Zigzag for Teenagers', ageMin: 14, ageMax: 18 });
  await site.addDrill({ ...fits, title: 'Zigzag Crowd', playersMin: 12, playersMax: 16 });
  await site.addDrill({ ...fits, title: 'Zigzag Relay', categories: ['Relay'] });
  await site.addDrill({ ...fits, title: 'Plain Rondo' });
  const page = open('/drills');
  const search = page.getByRole('searchbox');

  await select(page, 'Tag').choose('indoor');
  await soon(cardCount(page)).toBe(5);
  await soon(search).toHaveAttribute('placeholder', 'Search drills, tags, keywords');
  await search.press('zigzag');
  await soon(cardCount(page)).toBe(4);
  await select(page, 'Category').choose('Rondos');
  await soon(cardCount(page)).toBe(3);
  await select(page, 'Age').choose('9');
  await soon(cardCount(page)).toBe(2);
  await select(page, 'Players per group').choose('5');
  await soon(cardCount(page)).toBe(1);
  const filtered = page.address();
  expect(filtered).toBe('/drills?tag=indoor&q=zigzag&category=Rondos&age=9&players=5');
  await page.back();
  await soon(cardCount(page)).toBe(2);

  page.goto(filtered);
  await soon(cardCount(page)).toBe(1);
  await soon(card(page, 'Zigzag Rondo')).toBeVisible();
  await soon(search).toHaveValue('zigzag');
  await button(page, 'Clear filters').click();
  await soon(page.address).toBe('/drills');
  await soon(search).toHaveValue('');
});

const titles = (page: Page) => page.getBySelector('article h2').texts;

test('Free, phase and minutes narrow the list, and a sort outlasts "Clear filters"', async () => {
  const fits = { tags: ['sorted'], phase: 'warm-up', minutes: 10 };
  await site.addDrill({ ...fits, title: 'Alpha' });
  await site.addDrill({ ...fits, title: 'Brief', minutes: 4 });
  await site.addDrill({ ...fits, title: 'Long', minutes: 25 });
  await site.addDrill({ ...fits, title: 'Match', phase: 'game' });
  await site.addDrill({ ...fits, title: 'Paid', isPro: true });
  const page = open('/drills?tag=sorted');

  await select(page, 'Sort').choose('A to Z');
  await soon(titles(page)).toEqual(['Alpha', 'Brief', 'Long', 'Match', 'Paid']);
  await page.getByRole('checkbox', { name: 'Free only' }).click();
  await select(page, 'Phase').choose('Warm-up');
  await select(page, 'Minutes').choose('Up to 10');
  await select(page, 'Sort').choose('Shortest first');
  await soon(titles(page)).toEqual(['Brief', 'Alpha']);
  expect(page.address()).toBe(
    '/drills?tag=sorted&sort=shortest&free=true&phase=warm-up&minutes=10',
  );

  await button(page, 'Clear filters').click();
  await soon(page.address).toBe('/drills?sort=shortest');
  await gone(button(page, 'Clear filters'));
});

test('a filter that was read from the words can be removed, and Back brings it back', async () => {
  await site.addDrill({ title: 'Zigzag Juniors', ageMin: 8, ageMax: 10 });
  await site.addDrill({ title: 'Zigzag Seniors', ageMin: 14, ageMax: 18 });
  const page = open('/drills?q=zigzag+for+9+year+olds');
  await soon(titles(page)).toEqual(['Zigzag Juniors']);

  await button(page, 'Remove Age 9').click();
  await soon(cardCount(page)).toBe(2);
  await soon(page.getByRole('searchbox')).toHaveValue('zigzag');
  await page.back();
  await soon(button(page, 'Remove Age 9')).toBeVisible();
  await soon(page.getByRole('searchbox')).toHaveValue('zigzag for 9 year olds');

  await page.getByRole('searchbox').fill('zigzag triangle');
  await soon(page.getByText('Showing the nearest drills')).toHaveTextContent('“zigzag triangle”');
});

test('a search for a problem leads to its practice, for the squad in the words', async () => {
  // The three sample drills make no such practice.
  network.allow('POST /api/plans/suggest', 422);
  const page = open('/drills?q=U8+bunching+10+players');
  await link(page, /^Get a practice for “They all bunch round the ball”/).click();
  await soon(page.address).toBe('/plan?age=7&players=10&minutes=60&problem=bunching');
  await page.back();
  await soon(heading(page, 'Drill Library')).toBeVisible();

  // Without an age that has the problem, the nearest one is taken.
  page.goto('/plan?problem=bunching&age=40');
  await soon(page.address).toBe(
    `/plan?age=${findProblem('bunching').ageMax}&players=12&minutes=60&problem=bunching`,
  );
});

test('a typo is corrected, a miss is explained, and nonsense in the address is ignored', async () => {
  const page = open('/drills?q=triangel&age=old&players=-1&category=Cooking');
  await soon(page.getByText('Showing results for')).toHaveTextContent('triangle');
  await soon(card(page, 'Passing Triangle')).toBeVisible();

  await page.getByRole('searchbox').fill('xqzwvk');
  await soon(page.getByText('No drills match your filters.')).toBeVisible();
});

test('a long list comes a page at a time', async () => {
  for (let count = 0; count < 26; count++) await site.addDrill({ tags: ['many'] });
  const page = open('/drills?tag=many');
  const showMore = page.getBySelector('button').withText(/Show more drills|Loading drills/);
  await soon(cardCount(page)).toBe(24);
  await showMore.click();
  await soon(cardCount(page)).toBe(26);
  await gone(showMore);
});

test('a list that fails says so, and Retry brings it back', async () => {
  const recover = network.fail('GET /api/drills', 500, {
    code: 'internal',
    detail: 'Something went wrong.',
  });
  const page = open('/drills');
  await soon(page.getByRole('alert')).toHaveTextContent('Could not load the drills.');
  await gone(page.getByText('No drills match your filters.'));

  recover();
  await button(page, 'Retry').click();
  await soon(card(page, 'Passing Triangle')).toBeVisible();
});

test('a card explains its badge, and what it lacks', async () => {
  await site.addDrill({ title: 'Bare', isPro: true });
  const page = open('/drills');
  const bare = card(page, 'Bare');
  await soon(button(bare, 'Watch')).toBeDisabled();
  await soon(button(bare, 'No PDF yet')).toBeDisabled();

  await page.user.hover(link(bare, 'PRO').element());
  await soon(page.getByRole('tooltip').text).toBe("Premium content — you've got to earn it");
  await link(bare, 'PRO').click();
  await soon(heading(page, 'Sign In Required')).toBeVisible();
  // The header's links keep the way back and its cause, as the page's own do.
  await link(page.getByRole('banner'), 'Sign Up').click();
  await soon(page.address).toContain(encodeURIComponent('/checkout?for=locked-drill&drill='));
});

test("a drill's page shows all of its instructions", async () => {
  const { body: drill } = await site.guest.get('/api/drills/passing-triangle');
  const page = open('/drill/passing-triangle');
  const { setup, steps, coachingPoints, regressions, progressions } = drillInUnits(drill, 'yards');
  // The diagram's captions repeat some of the steps, and are in neither.
  const instructions = page.getBySelector('li, section');
  for (const text of [setup, ...steps, ...coachingPoints, ...regressions, ...progressions])
    await soon(instructions.getByText(text).text).toBe(text);
});

test("a drill's page is in the region's units until the reader chooses, and a member's choice follows them", async () => {
  const { id } = await site.addDrill({
    ...{ ageMin: 8, ageMax: 99, playersMin: 4, playersMax: 8, playersAtOnce: 4 },
    ...{ equipment: { 'mini-goals': 2 }, optionalKit: ['mini-goals'] },
    area: { length: 20, width: 15 },
    areaSizes: [{ ageMax: 9, length: 12, width: 10 }],
    setup: 'Mark 20 m by 15 m.',
    keyWords: ['Head up'],
    questions: [{ question: 'How far?', answer: 'About 10 m.' }],
  });
  const path = `/drill/${id}`;
  const shown = (page: Page) => soon(page.getByRole('article', { name: id }));
  const choose = (page: Page, name: string) => page.getByRole('radio', { name }).click();

  const guest = open(path);
  for (const words of [
    ...['Ages8+', '4 play at once', 'mini-goals, or cones', 'Head up', 'How far?About 11 yd.'],
    ...['Up to age 913 × 11 yd', 'Otherwise22 × 16 yd', 'Mark 22 yd by 16 yd.'],
  ])
    await shown(guest).toHaveTextContent(words);
  await choose(guest, 'Metres');
  await shown(guest).toHaveTextContent('Otherwise20 × 15 m');
  guest.reload();
  await shown(guest).toHaveTextContent('Mark 20 m by 15 m.');

  // A choice that could not be sent shows at once, and is sent at the next visit.
  const { client } = await site.member();
  const saved = async () => (await client.get('/api/auth/session')).body.user.units;
  const phone = open(path, { as: client });
  const reconnect = network.drop('PUT /api/account/units');
  await choose(phone, 'Metres');
  await shown(phone).toHaveTextContent('Mark 20 m by 15 m.');
  expect(await saved()).toBeNull();
  reconnect();
  phone.reload();
  await soon(saved).toBe('metres');

  const laptop = open('/account', { as: client });
  await soon(laptop.getByRole('radio', { name: 'Metres' })).toBeChecked();
  await choose(laptop, 'Yards');
  await soon(saved).toBe('yards');
  phone.reload();
  await shown(phone).toHaveTextContent('Mark 22 yd by 16 yd.');
});

test('Home counts the published drills', async () => {
  await site.addDrill({ isPro: true });
  const { total, pro, free } = (await site.guest.get('/api/library')).body;
  await soon(open('/').getByRole('definition').texts).toEqual([total, pro, free].map(String));
});
