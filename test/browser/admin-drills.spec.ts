import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { keepSettings, openAdd, openEdit, upload } from './support/admin';
import { expect, ok, OWNER, PHONE, test, unique } from './support/fixtures';
import { button, field, question, row, toggle } from './support/locators';
import { fixtureFile, sampleFile } from './support/steps';

// Neither the site's time zone nor UTC, so that a time read on the wrong clock shows.
test.use({ timezoneId: 'Europe/Berlin' });

keepSettings();
test.beforeEach(({ signIn }) => signIn(OWNER));

test('the owner schedules a drill with three uploads, and publishes and deletes it on a phone', async ({
  page,
  ownerApi,
  addDrill,
}) => {
  await ok(ownerApi.patch('/api/admin/settings', { data: { timeZone: 'America/Los_Angeles' } }));
  const id = unique();
  const [pdf, video] = [fixtureFile('card.pdf'), sampleFile('passing-triangle', 'video.mp4')];
  await page.goto(`/admin/drills?q=${id}`);
  const editor = await openAdd(page);
  await field(editor, 'Title').fill(id);

  const warnings: string[] = [];
  page.once('dialog', (warning) => {
    warnings.push(warning.type());
    return warning.accept();
  });
  await page.reload();
  expect(warnings).toEqual(['beforeunload']);
  await openAdd(page);
  await expect(field(editor, 'Title')).toHaveValue(id);

  // This upload never ends. Component tests replace XMLHttpRequest, so only here is a real one canceled.
  await page.route('**/api/admin/uploads/resumable/*', () => {});
  await upload(editor, 'Video', video);
  await expect(editor.getByRole('progressbar', { name: 'Video upload' })).toBeVisible();
  await button(editor, 'Cancel Video upload').click();
  await expect(field(editor, 'Video')).toHaveValue('');
  await expect(button(editor, 'Save')).toBeEnabled();
  await page.unrouteAll();

  await upload(editor, 'Thumbnail', fixtureFile('thumbnail.jpg'));
  await upload(editor, 'PDF', pdf);
  await upload(editor, 'Video', video);
  await toggle(editor, 'Published').click();
  await editor.getByLabel('Publish at').fill('2099-07-01T09:00');
  await expect(editor.getByLabel('Publish at')).toHaveAccessibleDescription(
    /America\/Los Angeles\. That is Jul 1, 2099, 6:00\sPM on this device/,
  );
  await expect(editor.getByRole('img', { name: 'Thumbnail preview' })).toBeVisible();
  await button(editor, 'Save').click();
  await expect(row(page, id)).toContainText(/Scheduled Jul 1, 2099, 9:00\sAM/);

  const saved = await ok(ownerApi.get(`/api/drills/${id}`));
  expect(saved).toMatchObject({ published: false, publishAt: '2099-07-01T16:00:00.000Z' });
  const { url } = await ok(ownerApi.post(`/api/drills/${id}/download`));
  for (const [address, file] of [
    [url, pdf],
    [saved.video, video],
  ]) {
    const served = await (await ownerApi.get(address)).body();
    expect(served.equals(await readFile(file)), file).toBe(true);
  }

  // The table is laid out differently on a phone, so it is scanned twice, with every kind of badge.
  const draft = await addDrill({ published: false, isPro: true, tags: ['wet'] });
  await page.goto('/admin/drills');
  await expect(row(page, draft.title)).toContainText('No PDF');
  await page.getByLabel(`Select ${id}`).check();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await button(page, 'Bulk actions').click();
  await page.getByRole('menuitem', { name: 'Publish', exact: true }).click();
  await expect(row(page, id)).toContainText('Published');

  await button(page, 'Bulk actions').click();
  await page.getByRole('menuitem', { name: 'Delete…' }).click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await expect(row(page, id)).toHaveCount(0);
  await page.goto('/admin/audit');
  await expect(row(page, id).first()).toContainText(`Deleted: ${id}`);
  await expectAccessible(page);
});

test('the editor is accessible on a desktop and on a phone', async ({ page }) => {
  await page.goto('/drill/passing-triangle');
  const editor = await openEdit(page, 'Passing Triangle');
  await upload(editor, 'PDF', fixtureFile('card.pdf'));
  await expect(button(editor, 'Replace PDF')).toBeVisible();
  await expect(editor.getByRole('group', { name: 'PDF link or file' })).toContainText('.pdf');
  await field(editor, 'Title').fill('1v1 Defending');
  await expect(editor.getByText('A drill with this title already exists.')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await field(editor, 'Minutes').fill('ten');
  await button(editor, 'Save').click();
  await expect(field(editor, 'Minutes')).toBeFocused();
  await expect(button(editor, 'Save')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await editor.getByRole('combobox', { name: 'Categories' }).click();
  await expect(page.getByRole('option', { name: 'Passing', checked: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();

  await button(editor, 'Cancel').click();
  await expect(question(page, 'Discard your changes?')).toBeVisible();
  await expectAccessible(page);
});
