import { openAdd, openEdit } from './support/admin';
import { expect, ok, OWNER, test } from './support/fixtures';
import { button, field, question } from './support/locators';
import { card, heading, toast } from './support/steps';

test.beforeEach(({ signIn }) => signIn(OWNER));

test('a save over a newer edit lets the owner load it or overwrite it', async ({
  page,
  addDrill,
  ownerApi,
  allowFailedRequest,
}) => {
  allowFailedRequest(409, '/api/admin/drills');
  const { id, title } = await addDrill();
  const editElsewhere = (description: string) =>
    ok(ownerApi.put(`/api/admin/drills/${id}`, { data: { id, title, description } }));
  await page.goto('/drills');
  const editor = await openEdit(page, title);
  const conflict = question(page, 'This drill changed while you were editing');

  await editElsewhere('Theirs');
  await field(editor, 'Description').fill('Mine');
  await button(editor, 'Save').click();
  await button(conflict, 'Load newer version').click();
  await expect(field(editor, 'Description')).toHaveValue('Theirs');

  await editElsewhere('Theirs again');
  await field(editor, 'Description').fill('Mine again');
  await button(editor, 'Save').click();
  await button(conflict, 'Overwrite').click();
  await expect(card(page, title)).toContainText('Mine again');
});

test('a drill deleted during an edit can be saved again', async ({
  page,
  addDrill,
  ownerApi,
  allowFailedRequest,
}) => {
  const { id, title } = await addDrill({ level: 'Advanced' });
  allowFailedRequest(404, `/drills/${id}`);
  await page.goto('/drills');
  const editor = await openEdit(page, title);
  await field(editor, 'Description').fill('Worth keeping');
  await ok(ownerApi.delete(`/api/admin/drills/${id}`));
  await button(editor, 'Save').click();
  await button(question(page, 'This drill was deleted'), 'Save as a new drill').click();
  await expect(card(page, title)).toContainText('Worth keeping');
  expect(await ok(ownerApi.get(`/api/drills/${id}`))).toMatchObject({ level: 'Advanced' });
});

test('unsaved changes outlast a reload, and go only when the owner says so', async ({ page }) => {
  await page.goto('/drills');
  const editor = await openAdd(page);
  await field(editor, 'Title').fill('Half an idea');
  await page.keyboard.press('Escape');
  await button(question(page, 'Discard your changes?'), 'Keep editing').click();

  page.once('dialog', (warning) => warning.accept());
  await page.reload();
  await openAdd(page);
  await expect(field(editor, 'Title')).toHaveValue('Half an idea');

  await button(editor, 'Cancel').click();
  await button(question(page, 'Discard your changes?'), 'Discard').click();
  await expect(page.getByRole('button', { name: 'Add Drill' })).toBeFocused();
  await openAdd(page);
  await expect(field(editor, 'Title')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(editor).toBeHidden();
});

test('deleting asks first, and leaves the page of a drill that is gone', async ({
  page,
  addDrill,
  ownerApi,
}) => {
  const [first, second] = [await addDrill(), await addDrill()];
  const confirmation = question(page, 'Delete this drill? This cannot be undone.');
  await page.goto('/drills');
  await page.getByRole('button', { name: `Delete ${second.title}` }).click();
  await button(confirmation, 'Cancel').click();
  await page.getByRole('button', { name: `Delete ${first.title}` }).click();
  await button(confirmation, 'Delete').click();
  await expect(toast(page, 'Drill deleted')).toBeVisible();

  await page.getByRole('link', { name: second.title }).click();
  await expect(heading(page, second.title)).toBeVisible();
  await page.getByRole('button', { name: `Delete ${second.title}` }).click();
  await button(confirmation, 'Delete').click();
  await expect(page).toHaveURL('/drills');
  await expect(card(page, 'Passing Triangle')).toBeVisible();
  for (const { id, title } of [first, second]) {
    await expect(card(page, title)).toHaveCount(0);
    expect((await ownerApi.get(`/api/drills/${id}`)).status()).toBe(404);
  }
});
