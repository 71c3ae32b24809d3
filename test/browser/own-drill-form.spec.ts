import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, field } from './support/locators';
import { card } from './support/steps';

test.use({ viewport: PHONE, hasTouch: true });

test('a coach draws a drill on a phone, and neither Back nor a reload loses it', async ({
  page,
  joinAsPro,
}) => {
  await joinAsPro();
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/my/drills/new', { waitUntil: 'networkidle' });
  expect(scripts.filter((url) => url.includes('admin'))).toEqual([]);
  // Fetched ahead, in case the signal goes.
  expect(scripts.filter((url) => url.includes('diagram-editor'))).not.toEqual([]);

  await field(page, 'Title').fill('Four goals');
  await button(page, 'Draw diagram').tap();
  await page.getByRole('button', { name: '4v4 with mini-goals' }).tap();
  await page.goBack();
  await expect(field(page, 'Fewest players')).toHaveValue('8');

  await page.reload();
  await page.getByRole('heading', { name: 'Equipment' }).tap();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await expect(page.getByRole('heading', { level: 1, name: 'Four goals' })).toBeVisible();
  await page.reload();
  await button(page, 'Delete').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(button(page, 'Delete')).toBeVisible();

  await page.getByRole('link', { name: 'My Drills' }).tap();
  await expect(card(page, 'Four goals').locator('[data-part=picture] svg')).toBeVisible();
  await expectAccessible(page);
});
