import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, ok, PHONE } from './support/fixtures';
import { button, field, link, panel } from './support/locators';
import { readStore, test } from './support/offline';
import { heading } from './support/steps';

const DAY = 86_400_000;
const NAMES = 'Ava Ben Cleo Dev Eli Faye Gus Hana Ivo Jude'.split(' ');

/** All that the site has stored on the device, apart from its own files. */
async function storedOn(page: Page) {
  return JSON.stringify([
    await page.evaluate(() => ({ ...localStorage })),
    await readStore(page, 'drillbook', 'kept', 'getAll'),
    await readStore(page, 'drillbook-queue', 'writes', 'getAll'),
  ]);
}

test("a coach makes a season and runs a practice with no signal, and the assistant's phone has it", async ({
  page,
  context,
  browser,
  signal,
  siteUrl,
  addStarterLibrary,
  joinAsMember,
  joinAsPro,
}) => {
  await addStarterLibrary();
  const assistant = await joinAsMember();
  await joinAsPro();

  await page.goto('/teams/new');
  await field(page, 'Team name').fill('Otters');
  await page.getByRole('textbox', { name: 'First names' }).fill(NAMES.join(', '));
  await page.getByRole('checkbox', { name: 'Tuesday' }).check();
  await page
    .getByLabel('Season starts')
    .fill(new Date(Date.now() + 2 * DAY).toISOString().slice(0, 10));
  await button(page, 'Build my season').tap();
  await expect(heading(page, 'Otters')).toBeVisible();
  const teamPath = `/api${new URL(page.url()).pathname}`;
  const invitation = await ok(page.request.post(`${teamPath}/invitations`));

  const other = await browser.newContext({ baseURL: siteUrl, viewport: PHONE, hasTouch: true });
  const { email, password } = assistant;
  await ok(other.request.post('/api/auth/sign-in', { data: { email, password } }));
  const phone = await other.newPage();
  await phone.goto(`/teams/join${new URL(invitation.url).hash}`);
  await button(phone, 'Join the team').tap();
  await expect(heading(phone, 'Otters')).toBeVisible();

  const home = (on: Page) => link(on.getByRole('navigation', { name: 'Shortcuts' }), 'Home').tap();
  await home(page);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await expectAccessible(page);

  signal.strength = 'none';
  await context.setOffline(true);
  await page.reload();
  await expect(heading(page, /^Tue, .* at /)).toBeVisible();
  await link(page, 'Start practice').tap();
  for (const name of NAMES.slice(0, 7)) await button(page, name).tap();
  await expect(page.getByText('7 of 10 came.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start practice').tap();

  await button(page.getByRole('group', { name: 'Came late' }), 'Hana').tap();
  await expect(page.getByText(/^Hana joins/)).toBeVisible();
  await page.reload();
  await expect(button(page, '8 here')).toBeVisible();
  // A game has sides, so it names everybody.
  const { blocks } = await ok(other.request.get(`/api/plans/${page.url().split('/').at(-1)}`));
  const gameAt = blocks.findIndex(({ phase }: { phase: string }) => phase === 'game');
  for (let at = 0; at < gameAt; at += 1) await button(page, 'Next').press('Enter');
  const groups = await page.getByRole('list', { name: 'Groups' }).innerText();
  expect(NAMES.filter((name) => groups.includes(name))).toEqual(NAMES.slice(0, 8));
  await expectAccessible(page);
  const game = await heading(page, /./).innerText();
  await button(page, 'Whole practice').tap();
  await button(page, 'End practice').press('Enter');
  await button(page.getByRole('group', { name: game }), 'Never again').press('Enter');
  await expect(page.getByText('Kept on this device until it is sent.')).toBeVisible();
  await expectAccessible(page);

  // Meanwhile the assistant has seen a child whom the head coach missed.
  await home(phone);
  await link(phone, 'Start practice').tap();
  await button(phone, 'Jude').tap();
  await expect(phone.getByText('Saved.')).toBeVisible();

  signal.strength = 'good';
  await context.setOffline(false);
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(signal.paths.filter((path) => path.endsWith('/attendance'))).toHaveLength(8);
  const banned = await ok(other.request.get(`${teamPath}/never-again`));
  expect(banned.items).toMatchObject([{ title: game }]);

  const [{ practices }] = (await ok(other.request.get('/api/teams/upcoming'))).items;
  await phone.clock.setFixedTime(Date.parse(practices[0].startsAt) + DAY / 2);
  await phone.goto('/');
  await panel(phone, 'Just held').getByRole('link', { name: '9 of 10 came' }).tap();
  await expect(phone.getByRole('button', { pressed: true })).toHaveText(NAMES.toSpliced(8, 1));
  expect(await storedOn(phone)).toMatch(/Hana.*drillbook-kept-plan.*attendance/);

  const { staff } = await ok(page.request.get(teamPath));
  await ok(page.request.delete(`${teamPath}/assistants/${staff[1].id}`));
  await phone.goto('/');
  await expect(link(phone, 'Browse Drills')).toBeVisible();
  await expect.poll(() => storedOn(phone)).not.toMatch(/Hana|Otters|attendance/);
  await other.close();
});
