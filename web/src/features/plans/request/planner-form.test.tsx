import {
  button,
  field,
  gone,
  panel,
  select,
  soon,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';
import { PLAN_PAGE, titles } from '@test/component/plans';

const site = useSite({}, { starterLibrary: true });
const { open, network } = useBrowser(site);

const BUNCHING = 'They all bunch round the ball';
const radio = (page: Page, name: string) => page.getByRole('radio', { name });
const pickAge = (page: Page, name: string) =>
  page
    .getByRole('group', { name: /^Players' age/ })
    .getByRole('radio', { name: new RegExp(`^${name}$`) })
    .click();
const address = (page: Page) => () => page.window.location.search;

test('a problem waits while another age is tried, and is saved with its aim and a measured space', async () => {
  const { client } = await site.member();
  const page = open('/plan', {
    as: client,
    prepare: ({ localStorage }) =>
      localStorage.setItem(
        'drillbook_units',
        JSON.stringify({ units: 'yards', memberId: null, unsent: true }),
      ),
  });
  await page.getByText('What went wrong in the last game?').click();
  await radio(page, BUNCHING).click();
  await pickAge(page, 'Adult');
  await gone(radio(page, BUNCHING));
  await soon(page.getByRole('form').text).toContain('is for players up to age 12.');
  await pickAge(page, '8');
  await page.getByText('Topic, space, kit and other numbers').click();
  await select(page, 'Space').choose('My own measurements');
  await field(page, 'Length in yards').fill('60');
  await button(page, 'Plan for this').click();
  await soon(address(page)).toBe('?age=8&players=12&minutes=60&problem=bunching&space=54.86x27.43');
  await soon(page.getByRole('main').text).toMatch(
    /60 × 30 yd.*space of their own.*Make the field big!/,
  );
  await soon(panel(page, 'Where the grids go').text).toMatch(/grids? of \d+ × \d+ yd/);

  await button(page, 'Save plan').click();
  await soon(() => page.window.location.pathname).toMatch(PLAN_PAGE);
  const { body } = await client.get(`/api${page.window.location.pathname}`).expect(200);
  const space = { length: 54.86, width: 27.43 };
  expect(body).toMatchObject({ title: BUNCHING, problem: 'bunching', space });

  page.goto('/plan');
  await button(page, 'Plan my practice').click();
  await soon(address(page)).toBe('?age=8&players=12&minutes=60&space=54.86x27.43');
});

test.each([
  ['problem=bunching', 'is for players up to age 12. This practice is planned without it.'],
  ['problem=rain', "a problem that we don't know"],
  ['space=2x900', "a space that we can't plan for"],
])('an address with %s still gives a practice, and says what it left out', async (part, notice) => {
  const page = open(`/plan?age=15&players=12&minutes=60&${part}`);
  await soon(titles(page).nth(0).text).not.toBe('');
  await soon(page.getByRole('main').text).toContain(notice);
});

test('a space that nothing fits is offered the smallest that will do, and the problem stays', async () => {
  network.allow('POST /api/plans/suggest', 422);
  const page = open('/plan?age=8&players=11&minutes=60&problem=bunching&space=6x6');
  await soon(page.getByRole('main').text).toContain('for 11 players aged 8 fits your space.');
  await page.getByRole('link', { name: 'Plan with a gym' }).click();
  await soon(address(page)).toBe('?age=8&players=11&minutes=60&problem=bunching&space=26x13');
  await soon(panel(page, 'Where the grids go').text).toContain('clear of the walls');
});

test('a guest is told of better Pro drills until a swap changes the practice', async () => {
  const page = open('/plan?age=15&players=16&minutes=60&category=Pressing');
  await soon(panel(page, 'Better with Pro').text).toMatch(/is on Pressing, and .+ is not\./);
  await button(page, /^Swap /)
    .nth(0)
    .click();
  await page.getByRole('list', { name: 'Drills' }).getByRole('button').nth(0).click();
  await soon(address(page)).toContain('drills=');
  await gone(panel(page, 'Better with Pro'));
});
