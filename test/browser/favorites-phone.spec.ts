import type { Page } from '@playwright/test';
import { expect, ok, PHONE, sameOrigin, test } from './support/fixtures';
import { button, link } from './support/locators';
import { keepOffline } from './support/offline';
import { SAMPLE_IDS } from './support/start-server';
import { card, toast } from './support/steps';
import { doubleTap } from './support/touch';

test.use({ viewport: PHONE, hasTouch: true });

const post = (page: Page, path: string, data: object) =>
  ok(page.request.post(`/api/${path}`, { data, headers: sameOrigin }));
const savedIds = async (page: Page) => (await ok(page.request.get('/api/favorites/ids'))).ids;

test('a double tap removes one favorite, and Undo returns it to its collection', async ({
  page,
  joinAsPro,
}) => {
  await joinAsPro();
  await post(page, 'favorites/merge', { ids: SAMPLE_IDS });
  await page.goto('/saved');
  const first = page.getByRole('article').first();
  const heart = first.getByRole('button', { name: /^Save / });
  const title = await first.getByRole('heading').innerText();

  await button(first, 'Collections').tap();
  await page.getByLabel('New collection').fill('Warm-ups');
  await button(page, 'Done').tap();
  await expect(link(page, 'Warm-ups 1')).toBeVisible();

  await doubleTap(heart);
  const removed = toast(page, 'Removed from your favorites');
  await expect(removed).toContainText(`${title} has also left “Warm-ups”.`);
  await expect(link(page, 'Warm-ups 0')).toBeVisible();
  await expect(first).toContainText(title);
  await expect(heart).toHaveAttribute('aria-pressed', 'false');
  expect(await savedIds(page)).toHaveLength(2);

  await button(removed, 'Undo').tap();
  await expect(link(page, 'Warm-ups 1')).toBeVisible();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await expect(removed).toBeHidden();
});

test('a heart that does not reach the server turns back, and can be sent again', async ({
  page,
  joinAsMember,
  allowFailedRequest,
}) => {
  await joinAsMember();
  await page.clock.install();
  await page.goto('/drills');
  const heart = button(page, 'Save Passing Triangle');
  const failure = toast(page, 'Could not save Passing Triangle');

  // The request hangs, as it does with one bar of signal.
  await page.route('**/api/favorites/**', () => undefined);
  await heart.tap();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');
  await page.clock.fastForward('00:09');
  await expect(failure).toContainText('too slow');
  await expect(heart).toHaveAttribute('aria-pressed', 'false');

  allowFailedRequest(502, '/api/favorites');
  await page.route('**/api/favorites/**', (route) => route.fulfill({ status: 502 }));
  await button(failure, 'Try again').tap();
  await expect(failure).toContainText('502');
  await expect(heart).toHaveAttribute('aria-pressed', 'false');

  await page.unrouteAll();
  await button(failure, 'Try again').tap();
  await expect(failure).toBeHidden();
  await expect.poll(() => savedIds(page)).toEqual(['passing-triangle']);
});

test('many favorites come a page at a time, on the page and into the offline copy', async ({
  page,
  joinAsMember,
  addStarterLibrary,
}) => {
  await addStarterLibrary();
  await joinAsMember();
  const { items } = await ok(page.request.get('/api/drills?limit=54'));
  await post(page, 'favorites/merge', { ids: items.map(({ id }: { id: string }) => id) });
  const copyPages: string[] = [];
  page.on('request', (it) => it.url().includes('/favorites/offline') && copyPages.push(it.url()));

  await page.goto('/saved');
  await keepOffline(page);
  expect(copyPages).toHaveLength(2);
  await expect(page.getByRole('article')).toHaveCount(24);
  // The cards above it are laid out as they come near, so the button moves once after the scroll.
  await button(page, 'Show more drills').hover();
  await button(page, 'Show more drills').tap();
  const title = await page.getByRole('article').nth(40).getByRole('heading').innerText();
  await link(card(page, title), title).tap();
  await expect(page).toHaveURL(/\/drill\//);
  await page.reload();
  await page.goBack();
  await expect(card(page, title)).toBeInViewport();

  await button(page, `Save ${title}`).tap();
  await expect(toast(page, title)).toBeVisible();
  await page.goto('/field');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(53);
  // Each later look at the favorites needed only their first page.
  expect(copyPages.filter((url) => url.includes('cursor'))).toHaveLength(1);
});
