import type { Page } from '@playwright/test';
import { expect, OWNER, PHONE, test } from './support/fixtures';
import { hydrated } from './support/hydration';
import { card } from './support/steps';

/** Opens a page with the app's scripts held back. Resolves to what lets them through. */
async function openBeforeScripts(page: Page, path: string) {
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route('**/assets/app-*.js', (route) => held.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('html[data-starting]').waitFor();
  return async () => {
    letThrough();
    await hydrated(page);
  };
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor searches the library and reads a drill', async ({ page }) => {
    await page.goto('/drills');
    await page.getByRole('searchbox').fill('triangle');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/q=triangle/);
    await expect(page.getByRole('article')).toHaveCount(1);
    await page.getByRole('link', { name: 'Passing Triangle' }).first().click();
    await expect(page.getByRole('heading', { name: 'Coaching points' })).toBeVisible();
  });
});

test('what is typed and tapped before the scripts arrive takes effect', async ({ page }) => {
  let arrive = await openBeforeScripts(page, '/drills');
  const heart = page.getByRole('button', { name: 'Save Passing Triangle' });
  await heart.dblclick();
  await page.getByRole('searchbox').fill('trian');
  await arrive();
  await page.keyboard.type('gle');
  await expect(page).toHaveURL(/q=triangle/);
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(heart).toHaveAttribute('aria-pressed', 'true');

  // The server can't know of that heart, so the visitor taps it again.
  arrive = await openBeforeScripts(page, '/drill/passing-triangle');
  await heart.click();
  await page.getByRole('tab', { name: 'Video' }).click();
  await arrive();
  await expect(page.getByRole('tab', { name: 'Video' })).toHaveAttribute('aria-selected', 'true');
  await expect(heart).toHaveAttribute('aria-pressed', 'true');

  arrive = await openBeforeScripts(page, '/');
  await page.getByRole('radio', { name: '7', exact: true }).last().check();
  await page.getByRole('radio', { name: '45' }).check();
  await page.getByRole('button', { name: 'Plan my practice' }).click();
  await page.route('**/api/plans/suggest', () => {});
  await arrive();
  await expect(page).toHaveURL(/\/plan\?age=9&players=7&minutes=45$/);
});

test.describe('far from the server, with choices stored on the device', () => {
  test.use({ viewport: PHONE, locale: 'en-GB', timezoneId: 'Pacific/Kiritimati' });

  test("the server's markup is kept, and then follows the device", async ({ page, signIn }) => {
    await page.addInitScript(() => {
      const store = (key: string, value) => localStorage.setItem(key, JSON.stringify(value));
      store('drillbook_units', { units: 'metres', memberId: null, unsent: false });
      store('drillbook_paper', 'letter');
      store('drillbook.practice', 'age=11&players=9&minutes=75');
      addEventListener('DOMContentLoaded', () => (document.querySelector('h1')!.isServers = true));
    });
    const open = async (path: string) => {
      await page.goto(path);
      await expect(page.locator('h1')).toHaveJSProperty('isServers', true);
    };
    await open('/');
    await expect(page.getByRole('radio', { name: '75' })).toBeChecked();
    await open('/drill/passing-triangle');
    await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();
    await expect(card(page, 'Passing Triangle')).not.toContainText(/\d yd/);

    await signIn(OWNER);
    await open('/drills');
    await expect(card(page, 'Passing Triangle')).toContainText(/Created .* · /);
  });
});

test("going back to a guest's page shows the member who has signed in since", async ({
  page,
  joinAsMember,
}) => {
  await page.goto('/drills');
  await page.goto('/robots.txt');
  await joinAsMember();
  await page.goBack();
  await expect(page.getByRole('button', { name: 'User menu' })).toBeVisible();
});
