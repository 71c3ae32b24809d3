import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { ok, sameOrigin } from './fixtures';
import { ROOT } from './start-server';

/** Has pages arrive without their first data, so that they ask the API for it. */
export function withoutFirstData(page: Page) {
  return page.addInitScript(() => {
    const watch = new MutationObserver(() => document.getElementById('first-data')?.remove());
    watch.observe(document, { childList: true, subtree: true });
  });
}

export function sampleFile(drill: string, name: 'video.mp4' | 'drill.json') {
  return path.join(ROOT, 'samples/drills', drill, name);
}

export function fixtureFile(name: 'card.pdf' | 'thumbnail.jpg') {
  return path.join(ROOT, 'test/fixtures', name);
}

export function card(page: Page, title: string) {
  return page.getByRole('article', { name: title, exact: true });
}

export function toast(page: Page, text: string) {
  return page.locator('[data-sonner-toast]').filter({ hasText: text });
}

export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { level: 1, name });
}

export async function fillSignIn(
  form: Page | Locator,
  { email, password }: { email: string; password: string },
) {
  await form.getByRole('textbox', { name: 'Email' }).fill(email);
  await form.getByRole('textbox', { name: 'Password' }).fill(password);
  await form.getByRole('button', { name: 'Sign In' }).click();
}

/** Presses the control and returns the file that the browser saves. */
export async function saveDownload(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Makes the signed-in member Pro by paying in the billing sandbox. */
export async function goPro(page: Page) {
  const { url } = await ok(
    page.request.post('/api/membership/checkout', { data: {}, headers: sameOrigin }),
  );
  await page.goto(url);
  await page.getByRole('button', { name: /^Pay/ }).click();
  await expect(heading(page, "You're Pro!")).toBeVisible();
}

/** Presses one of the billing portal's buttons, and returns the tab, back on the Account page. */
export async function actInPortal(opener: Locator, action: string) {
  const [portal] = await Promise.all([
    opener.page().context().waitForEvent('page'),
    opener.click(),
  ]);
  await portal.getByRole('button', { name: action }).click();
  await portal.getByRole('link', { name: 'Return to the site' }).click();
  await expect(heading(portal, 'Account')).toBeVisible();
  return portal;
}
