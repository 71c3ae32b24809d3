import { expect, test } from './support/fixtures';
import { actInPortal, card, fillSignIn, goPro } from './support/steps';

test("a guest's hearts join their account's at sign-in", async ({
  page,
  context,
  joinAsMember,
}) => {
  const heart = (title: string) => page.getByRole('button', { name: `Save ${title}` });
  const stored = () => page.evaluate(() => localStorage.getItem('ehc_saved_drills'));
  const member = await joinAsMember();
  await page.goto('/drills');
  await Promise.all([
    page.waitForResponse('**/api/favorites/1v1-defending'),
    heart('1v1 Defending').click(),
  ]);
  await page.goto('about:blank');
  await context.clearCookies();

  await page.goto('/drills');
  await heart('Passing Triangle').click();
  await page.reload();
  await expect(heart('Passing Triangle')).toHaveAttribute('aria-pressed', 'true');
  await expect(heart('1v1 Defending')).toHaveAttribute('aria-pressed', 'false');
  expect(await stored()).toBe('["passing-triangle"]');

  await page.goto('/saved');
  await page.getByRole('link', { name: 'Sign In' }).click();
  await fillSignIn(page, member);
  await expect(page).toHaveURL('/saved');
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect.poll(stored).toBe('[]');

  await heart('Passing Triangle').click();
  await heart('1v1 Defending').click();
  await expect(page.getByText('No favorite drills yet.')).toBeVisible();
});

test('damaged storage counts as no hearts', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('ehc_saved_drills', '{not json'));
  await page.goto('/drills');
  await expect(page.getByRole('button', { name: 'Save Passing Triangle' })).toHaveAttribute(
    'aria-pressed',
    'false',
  );
});

test('a Pro member sorts favorites into collections, and can read them after Pro ends', async ({
  page,
  joinAsMember,
  allowFailedRequest,
}) => {
  await joinAsMember();
  await goPro(page);
  await page.getByRole('link', { name: 'Browse Drills' }).click();
  await page.getByRole('button', { name: 'Save Passing Triangle' }).click();
  await page.getByRole('button', { name: 'Save 1v1 Defending' }).click();
  await page.getByRole('link', { name: 'Favorites' }).click();
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'New collection' }).click();
  await dialog.getByLabel('Name').fill('Warm-ups');
  await dialog.getByRole('button', { name: 'Create collection' }).click();
  await card(page, 'Passing Triangle').getByRole('button', { name: 'Collections' }).click();
  await dialog.getByRole('checkbox', { name: 'Warm-ups' }).check();
  allowFailedRequest(409, '/api/collections');
  await dialog.getByLabel('New collection').fill('Warm-ups');
  await dialog.getByRole('button', { name: 'Create and add' }).click();
  await expect(dialog.getByLabel('New collection')).toHaveAttribute('aria-invalid', 'true');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('link', { name: 'Warm-ups 1' }).click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.getByRole('button', { name: 'Rename' }).click();
  await dialog.getByLabel('Name').fill('U10 Tuesday');
  await dialog.getByRole('button', { name: 'Save name' }).click();
  await expect(page.getByRole('heading', { name: 'U10 Tuesday' })).toBeVisible();

  await page.goto('/account');
  const tab = await actInPortal(
    page.getByRole('button', { name: 'Manage Subscription' }),
    'End now',
  );
  await expect(tab.getByRole('definition')).toHaveText('Free');
  await tab.getByRole('link', { name: 'Favorites' }).click();
  await tab.getByRole('link', { name: 'U10 Tuesday 1' }).click();
  await expect(tab.getByRole('article')).toHaveCount(1);
  await expect(card(tab, 'Passing Triangle')).toBeVisible();
  await expect(tab.getByRole('button', { name: /New collection|Rename/ })).toHaveCount(0);

  await tab.getByRole('button', { name: 'Delete collection' }).click();
  await tab.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(tab.getByRole('article')).toHaveCount(2);
});
