import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, field, link } from './support/locators';
import { heading } from './support/steps';

test.use({ viewport: PHONE, hasTouch: true });

test("a Free coach's way from the home page to a season is accessible on a phone", async ({
  page,
  joinAsMember,
}) => {
  await joinAsMember();
  await page.goto('/');
  // Both are scrolled to the middle of the screen, where two quick taps would be a double tap.
  await link(page, 'Plan my season').click();
  await button(page, 'Build my season').tap();
  await expect(field(page, 'Team name')).toBeFocused();
  await field(page, 'Team name').fill('Llanfairpwllgwyngyllgogerychwyrndrobwll Otters');
  await page
    .getByRole('textbox', { name: 'First names' })
    .fill('Ava Smith, Sam, Sam, Ben 7, Cy, Dee');
  await page.getByRole('checkbox', { name: 'Tuesday' }).check();
  await page.getByLabel('Season starts').fill('2040-03-05');
  await page.getByText('Days off').tap();
  await page.getByLabel('Tue, Mar 27').check();
  await expectAccessible(page);

  await button(page, 'Build my season').tap();
  await expect(page.getByText('7 more practices')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Change the topic of week 1').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading(page, /Otters/)).toBeVisible();

  await link(page.getByRole('main'), 'Team').tap();
  await button(page, 'Edit players').tap();
  await button(page, 'Edit name, age, kit and days').tap();
  await expectAccessible(page);
});
