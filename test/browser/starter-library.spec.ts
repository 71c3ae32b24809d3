import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, ok, OWNER, test } from './support/fixtures';
import { button } from './support/locators';
import { ROOT } from './support/start-server';
import { card, toast } from './support/steps';

const TOTAL = readdirSync(path.join(ROOT, 'samples/drills')).length;

test('the owner removes the starter library, and adds it from the checklist', async ({
  page,
  signIn,
  ownerApi,
  addStarterLibrary,
}) => {
  await addStarterLibrary();
  const edit = { ids: ['passing-gates'], action: 'add-tag', tag: 'mine' };
  await ok(ownerApi.post('/api/admin/drills/bulk', { data: edit }));
  await signIn(OWNER);
  await page.goto('/admin/drills');
  const panel = page.getByRole('region', { name: 'Starter Library' });
  await expect(panel).toContainText('model-written');

  await button(panel, `Remove ${TOTAL - 1} unedited`).click();
  const question = page.getByRole('alertdialog', { name: `Remove ${TOTAL - 1} starter drills?` });
  await button(question, 'Remove').click();
  await expect(toast(page, `${TOTAL - 1} starter drills removed`)).toBeVisible();
  await expect(button(page, 'Edit Passing Gates')).toBeVisible();
  await expect(button(page, 'Edit Passing Triangle')).toBeHidden();
  await expect(button(panel, `Add ${TOTAL - 1} starter drills`)).toBeVisible();

  await page.goto('/admin');
  const checklist = page.getByRole('region', { name: 'Set-up Checklist' });
  await button(checklist, `Add ${TOTAL - 1} starter drills`).click();
  await expect(checklist).toContainText('Drill library: done');

  await page.goto('/drills');
  const picture = card(page, 'Passing Triangle').locator('img');
  await expect(picture).toHaveAttribute('src', /^\/media\/diagram\//);
  await expect(picture).toHaveJSProperty('naturalWidth', 1280);
});
