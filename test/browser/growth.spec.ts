import { expectAccessibleAtBothWidths } from './support/admin';
import { expect, newMember, ok, OWNER, test, unique } from './support/fixtures';
import { button, rows } from './support/locators';
import { heading } from './support/steps';

test('a source and a cause last through a reload, another device and the payment page', async ({
  page,
  context,
  mailbox,
  signIn,
}) => {
  const [member, campaign] = [newMember(), unique()];
  const tags = `utm_source=Club-${campaign}&utm_campaign=%00${'x'.repeat(300)}`;
  await page.goto(`/drills?${tags}&q=finishing`, {
    referer: 'http://www.club.example/news?reader=sam',
  });
  await page.goto('/drill/finishing-on-the-move');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Upgrade to Pro —/ })
    .click();
  await page.getByRole('main').getByRole('link', { name: 'Create Account' }).click();
  await expect(page).toHaveURL(/\/auth/);
  await page.reload();
  expect(await context.cookies()).toEqual([]);
  await page.getByRole('textbox', { name: 'Full name' }).fill(member.fullName);
  await page.getByRole('textbox', { name: 'Email' }).fill(member.email);
  await page.getByRole('textbox', { name: 'Password' }).fill(member.password);
  await button(page, 'Create Account').click();

  const link = await mailbox.link(member.email, 'Confirm your email');
  // Another device has nothing but the link.
  await page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
  await page.goto(link);
  await button(page, 'Confirm my email').click();
  await button(page, 'Subscribe Now').click();
  await page.getByRole('button', { name: /^Pay/ }).click();
  await expect(page.getByRole('link', { name: 'Manage Subscription' })).toBeVisible();

  const { journey, upgrades } = await ok(page.request.get('/api/account/export'));
  expect(journey.origin).toMatchObject({
    referrer: 'club.example',
    firstPage: '/drills',
    utmCampaign: 'x'.repeat(199),
  });
  expect(upgrades).toMatchObject([{ cause: 'locked-drill', drillId: 'finishing-on-the-move' }]);

  await page.goto('about:blank');
  await signIn(OWNER);
  await page.goto('/admin/growth');
  await expect(heading(page, 'What Works')).toBeVisible();
  await expect(rows(page, 'Sources').filter({ hasText: `club-${campaign}` })).toContainText(
    '100.0%',
  );
  await expect(rows(page, 'Causes').filter({ hasText: 'A locked drill' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Retention' })).toBeVisible();
  await expectAccessibleAtBothWidths(page);
});
