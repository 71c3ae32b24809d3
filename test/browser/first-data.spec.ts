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
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
});
