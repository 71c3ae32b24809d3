import { expectAccessibleAtBothWidths } from './support/admin';
import { expect, newMember, OWNER, test, unique } from './support/fixtures';
import { button, field, panel, question } from './support/locators';
import { heading } from './support/steps';

test('a member who ticked the box gets the owner’s letter, and unsubscribes from it', async ({
  page,
  mailbox,
  signIn,
}) => {
  const [member, subject] = [newMember(), `Camp ${unique()}`];
  await page.goto('/auth?mode=signup');
  await field(page, 'Full name').fill(member.fullName);
  await field(page, 'Email').fill(member.email);
  await field(page, 'Password').fill(member.password);
  await page.getByRole('checkbox', { name: /Send me news/ }).check();
  await button(page, 'Create Account').click();
  await page.goto(await mailbox.link(member.email, 'Confirm your email'));
  await button(page, 'Confirm my email').click();
  await expect(button(page, 'Confirm my email')).toBeHidden();

  await page.goto('about:blank');
  await signIn(OWNER);
  await page.goto('/admin/letters');
  await button(page, 'New Letter').click();
  await field(page, 'Subject').fill(subject);
  await field(page, 'Text').fill('Hi {{name}}, see [our drills](/drills).');
  await page.getByLabel('Find a drill to add').fill('finishing');
  await button(page, 'Add Finishing on the Move').click();
  await expect(page.getByText('All changes are saved.')).toBeVisible();
  await expect(
    page.frameLocator('[title="Email preview"]').getByText('Finishing on the Move'),
  ).toBeVisible();
  await expectAccessibleAtBothWidths(page);

  await button(page, 'Send Letter').click();
  await button(question(page, 'Send to 1 member?'), 'Send Now').click();
  await expect(heading(page, subject)).toBeVisible();
  const unsubscribe = await mailbox.link(member.email, subject);
  await page.reload();
  await expect(panel(page, 'Recipients')).toContainText(member.email);
  await expectAccessibleAtBothWidths(page);

  await page.goto(unsubscribe);
  await expect(heading(page, 'Stop news?')).toBeVisible();
  await button(page, 'Unsubscribe').click();
  await expect(heading(page, "You're unsubscribed")).toBeVisible();
});
