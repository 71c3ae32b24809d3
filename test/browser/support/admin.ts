import type { APIRequestContext, Locator, Page } from '@playwright/test';
import { expect, ok, test } from './fixtures';
import { button, field } from './locators';

export async function idOf(ownerApi: APIRequestContext, email: string): Promise<string> {
  return (await ok(ownerApi.get('/api/admin/users', { params: { q: email } }))).items[0].id;
}

/** Presses the button, and its namesake in the question that says what will happen. */
export async function confirm(page: Page, name: string, consequence: string) {
  await button(page, name).click();
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText(consequence);
  await button(question, name).click();
}

export async function openAdd(page: Page) {
  await page.getByRole('button', { name: 'Add Drill' }).click();
  return page.getByRole('dialog', { name: 'Add Drill' });
}

export async function openEdit(page: Page, title: string) {
  await page.getByRole('button', { name: `Edit ${title}` }).click();
  const editor = page.getByRole('dialog', { name: 'Edit Drill' });
  await expect(field(editor, 'Title')).toBeVisible();
  return editor;
}

export async function upload(
  scope: Page | Locator,
  name: string,
  file: Parameters<Locator['setInputFiles']>[0],
) {
  const trigger = button(scope, `Upload ${name}`);
  const [chooser] = await Promise.all([
    trigger.page().waitForEvent('filechooser'),
    trigger.click(),
  ]);
  await chooser.setFiles(file);
}

/** Puts the shared site's settings back after each test of the file. */
export function keepSettings() {
  let data: unknown;
  test.beforeEach(async ({ ownerApi }) => {
    data = await ok(ownerApi.get('/api/admin/settings'));
  });
  test.afterEach(({ ownerApi }) => ok(ownerApi.patch('/api/admin/settings', { data })));
}
