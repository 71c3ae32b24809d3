import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, OWNER, PHONE, test } from './support/fixtures';
import { button, link, rows } from './support/locators';
import { ROOT } from './support/start-server';
import { fillSignIn, heading } from './support/steps';

/** Collects the source files whose chunks the page loads from now on. */
async function watchSources(page: Page) {
  const webDir = process.env.WEB_DIR ?? path.join(ROOT, 'web/dist');
  const manifest: Record<string, { file: string }> = JSON.parse(
    await readFile(path.join(webDir, '.vite/manifest.json'), 'utf8'),
  );
  const files = new Set<string>();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1)));
  return async () => {
    const loaded = Object.entries(manifest).filter(([, { file }]) => files.has(file));
    const scripts = loaded.filter(([, { file }]) => file.endsWith('.js'));
    const code = (
      await Promise.all(scripts.map(([, { file }]) => readFile(path.join(webDir, file), 'utf8')))
    ).join('');
    return {
      admin:
        code.includes('/api/admin/') || loaded.some(([name]) => name.includes('features/admin/')),
      charts: code.includes('recharts'),
    };
  };
}

test.describe('the guard', () => {
  test('sends a guest to sign in and back, and loads no admin code before', async ({ page }) => {
    const loaded = await watchSources(page);
    await page.goto('/admin/users?filter=admin');
    await expect(page).toHaveURL(/\/auth\?redirect=/);
    await expect(button(page, 'Sign In')).toBeVisible();
    expect(await loaded()).toEqual({ admin: false, charts: false });

    await fillSignIn(page, OWNER);
    await expect(rows(page, 'Users')).toContainText([OWNER.email]);
    await expect(page).toHaveURL('/admin/users?filter=admin');
    expect(await loaded()).toEqual({ admin: true, charts: false });
  });

  test('sends a member home, with no admin code and no link', async ({ page, joinAsMember }) => {
    await joinAsMember();
    const loaded = await watchSources(page);
    await page.goto('/admin');
    await expect(page).toHaveURL('/');
    await button(page, 'User menu').click();
    await expect(page.getByRole('menuitem')).toHaveText(['My Drills', 'My Account', 'Sign Out']);
    expect(await loaded()).toEqual({ admin: false, charts: false });
  });
});

test.describe('an admin', () => {
  test.beforeEach(({ signIn }) => signIn(OWNER));

  test('collapses the sidebar with Ctrl or Cmd and B, and a cookie keeps it for 7 days', async ({
    page,
    context,
  }) => {
    await page.goto('/admin/audit');
    const sidebar = page.getByRole('complementary', { name: 'Sidebar' });
    await expect(sidebar).toHaveCSS('width', '256px');

    await page.keyboard.press('Control+b');
    await expect(sidebar).toHaveCSS('width', '48px');
    const cookie = (await context.cookies()).find(({ name }) => name === 'sidebar_state');
    expect((cookie!.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
    await page.reload();
    await expect(sidebar).toHaveCSS('width', '48px');
    await link(sidebar, 'Users').click();
    await expect(heading(page, 'Users')).toBeVisible();

    await page.keyboard.press('Meta+b');
    await expect(sidebar).toHaveCSS('width', '256px');
  });

  test('gets the sidebar as a sheet on a phone', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('/account');
    await button(page, 'Open menu').click();
    await link(page, 'Admin Panel').click();
    await button(page, 'Toggle Sidebar').click();
    const sheet = page.getByRole('dialog');
    await expect(sheet).toHaveCSS('width', '288px');
    await expectAccessible(page);
    await link(sheet, 'Users').click();
    await expect(heading(page, 'Users')).toBeVisible();
    await expect(sheet).toBeHidden();
  });
});
