import { expect, test } from './support/fixtures';
import { card, heading } from './support/steps';

test('the home, library and drill pages start without asking the API', async ({
  page,
  joinAsMember,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  const open = (path: string) => page.goto(path, { waitUntil: 'networkidle' });

  await open('/');
  await expect(page.getByRole('link', { name: 'See the whole drill' })).toBeVisible();
  await open('/drills');
  await expect(card(page, 'Passing Triangle')).toBeVisible();

  await joinAsMember();
  await open('/drills?q=+triangle&age=none');
  await expect(card(page, 'Passing Triangle')).toBeVisible();
  await expect(page.getByText('free downloads left')).toBeVisible();
  await open('/drill/finishing-on-the-move');
  await expect(heading(page, 'Finishing on the Move')).toBeVisible();
  expect(asked).toEqual([]);
});

test('going back to a page does not bring back a member who has left', async ({
  page,
  context,
  joinAsMember,
}) => {
  await joinAsMember();
  await page.goto('/drills');
  await expect(page.getByRole('button', { name: 'User menu' })).toBeVisible();
  await page.goto('/robots.txt');
  await context.clearCookies();
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (window.firstShown = root.textContent)),
  );
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  expect(await page.evaluate('firstShown')).toBe('');
});

test('a phone gets the whole of its first page, and opens it at a fragment', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const { items } = await (await page.request.get('/api/drills')).json();
  await page.goto('/drills');
  await expect(page.getByRole('article')).toHaveCount(items.length);

  await page.goto('/drill/passing-triangle');
  await expect(page.getByRole('heading', { name: 'Coaching points' })).toBeAttached();
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'See the whole drill' })).toBeAttached();

  await page.goto('/robots.txt');
  await page.goto('/#sample-drill');
  await expect(page.getByRole('heading', { name: 'How our drills work' })).toBeInViewport();
});
