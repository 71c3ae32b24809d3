import { expectAccessible } from './support/accessibility';
import { expect, newMember, PHONE, test } from './support/fixtures';
import { button, field, link, panel, select } from './support/locators';
import { blocks, choose, expectSaved, PLAN_PAGE, storedPlans, titles } from './support/plans';

test.use({ viewport: PHONE, hasTouch: true });

test('a guest gets a practice in four taps, changes it, and finds it saved once after signing up', async ({
  page,
  context,
  mailbox,
  addStarterLibrary,
  allowFailedRequest,
}) => {
  await addStarterLibrary();
  await page.goto('/');
  for (const [group, name] of [
    ["Players' age", '9'],
    ['How many players', '11'],
    ['Minutes', '60'],
  ])
    await page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).tap();
  await button(page, 'Plan my practice').tap();
  await expect(page).toHaveURL('/plan?age=9&players=11&minutes=60');
  await expect(panel(page, 'Time and kit')).toContainText(/60 minutes.*water break.*\d+ cones/);
  await expect(blocks(page).first()).toContainText(/Warm-up.*groups? of \d+.*Gets everyone moving/);
  await expectAccessible(page);

  await test.step('a request that nothing fits offers the nearest', async () => {
    allowFailedRequest(422, '/api/plans/suggest');
    await button(page, 'Change').tap();
    await page.getByText('Topic, space, kit and other numbers').tap();
    await select(page, 'Topic').selectOption('Rest Defense');
    await field(page, 'Cones').fill('1');
    await expectAccessible(page);
    await button(page, 'Plan with these').tap();
    await expect(page.getByRole('alert')).toContainText('can be set up with your kit');
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Plan with \d+/ }).tap();
    await expect(panel(page, 'Time and kit')).toContainText(
      /on Rest Defense\. The practice falls back on/,
    );
  });

  await page.goto('/plan?age=9&players=11&minutes=60');
  await expect(titles(page).first()).toBeVisible();
  const first = await titles(page).allTextContents();
  await button(page, 'Another one').tap();
  await expect(page).toHaveURL(/seed=\d/);
  await expect(titles(page)).not.toHaveText(first);

  await page
    .getByRole('button', { name: /^Watch and read/ })
    .first()
    .tap();
  await expect(page.getByRole('heading', { name: 'Coaching points' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back to the plan').tap();

  const warmUp = await titles(page).first().innerText();
  await button(page, `Swap ${warmUp}`).tap();
  const option = page.getByRole('list', { name: 'Drills' }).getByRole('button').first();
  await expect(option).toBeVisible();
  await expectAccessible(page);
  await option.tap();
  await expect(titles(page).first()).not.toHaveText(warmUp);
  const chosen = await titles(page).allTextContents();

  const member = newMember();
  await button(page, 'Save plan').tap();
  await expect(page.getByText('Your practice is kept. Sign in')).toBeVisible();
  await link(page, 'Need an account? Sign up').tap();
  await expect(page.getByText('Your practice is kept. Create')).toBeVisible();
  // Create Account is where the link was. With no tap in between, the two would be a double tap.
  await page.getByRole('textbox', { name: /name/i }).tap();
  await page.keyboard.insertText(member.fullName);
  await page.getByRole('textbox', { name: 'Email' }).fill(member.email);
  await page.getByRole('textbox', { name: 'Password' }).fill(member.password);
  await button(page, 'Create Account').tap();
  const fromMail = await context.newPage();
  await fromMail.goto(await mailbox.link(member.email, 'Confirm'));
  await button(fromMail, 'Confirm my email').tap();
  await expect(fromMail).toHaveURL(PLAN_PAGE);
  await expect(titles(fromMail)).toHaveText(chosen);

  // The tab that waited comes back too, to a plan that has been edited since.
  await choose(fromMail, `More for ${chosen[0]}`, 'Remove');
  await expectSaved(fromMail);
  await page.reload();
  await expect(page).toHaveURL(fromMail.url());
  expect(await storedPlans(page)).toHaveLength(1);
});
