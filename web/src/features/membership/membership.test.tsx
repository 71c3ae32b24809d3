import { button, gone, heading, link, soon, toast, useBrowser, useSite } from '@test/component';
import { actInPortal, paidMember, subscribe } from '@test/component/members';

const site = useSite();
const { open, network } = useBrowser(site);

test('a failed renewal shows a banner on every page until it is paid', async () => {
  const page = open('/account', { as: (await paidMember(site)).client });
  const banner = page.getByRole('complementary', { name: 'Payment failed' });
  await actInPortal(page, 'Manage Subscription', /Fail the next renewal/);
  await soon(heading(page, 'Account')).toBeVisible();
  await soon(banner).toHaveTextContent(/Update your payment method by .+ to keep Pro/);
  await link(page, 'Drill Library').click();
  await soon(heading(page, 'Drill Library')).toBeVisible();
  await soon(button(banner, 'Update payment method')).toBeVisible();

  await actInPortal(page, 'Update payment method', /Pay the open invoice/);
  await soon(page.getByText('Your membership renews on')).toBeVisible();
  await gone(banner);
});

test('the success page makes nobody Pro who has not paid', async () => {
  const page = open('/payment-success', { as: (await site.member()).client, clock: true });
  await soon(heading(page, 'Confirming your payment...')).toBeVisible();
  await soon(() => network.requests('POST /api/membership/refresh')[0]?.status).toBe(200);
  page.skip(21_000);
  await soon(page.getByText('Sync Warning')).toBeVisible();
  await gone(page.getByText("You're Pro!"));
});

test('a failed poll keeps the last known tier', async () => {
  const page = open('/drills', { as: (await paidMember(site)).client, clock: true });
  await soon(heading(page, 'Drill Library')).toBeVisible();
  await soon(link(page, 'Manage Subscription')).toBeVisible();

  network.fail('GET /api/membership', 503);
  // A third request means that a poll and its one retry have both failed.
  await soon(() => {
    page.skip(31_000);
    return network.requests('GET /api/membership').filter((it) => it.status === 503).length;
  }).toBeGreaterThan(2);
  expect(link(page, 'Manage Subscription').element()).toBeVisible();
});

test('a bank debit gives Pro on its way, and when it fails the member subscribes again', async () => {
  const page = open('/checkout', { as: (await site.member()).client });
  await subscribe(page, /Use a bank debit/);
  await soon(heading(page, "You're Pro!")).toBeVisible();
  await soon(page.getByText('Your payment is on its way')).toBeVisible();
  expect(toast(page, 'Payment Confirmed!').count()).toBe(0);

  await link(page, 'Manage Subscription').click();
  await actInPortal(page, 'Manage Subscription', /The bank payment fails/);
  await soon(page.getByText('Pro is paused')).toBeVisible();
  await link(page, 'Subscribe again').click();
  await soon(page.getByText('cancels that subscription at once')).toBeVisible();
  await subscribe(page, /Use a slow transfer/);
  await soon(heading(page, 'Your payment is on its way')).toBeVisible();
  page.goto('/checkout');
  await soon(heading(page, 'Your payment is on its way')).toBeVisible();
});

test('a Pro member is never sent to pay, or told that they did not', async () => {
  const page = open('/checkout', { as: (await paidMember(site)).client });
  await soon(toast(page, 'Already subscribed')).toBeVisible();
  await soon(page.address).toBe('/account');

  page.goto('/payment-canceled');
  await soon(heading(page, 'You have Pro')).toBeVisible();
  await link(page, 'Browse Drills').click();
  await soon(page.getByRole('main').getByText(/^PRO$/).nth(0)).toBeVisible();
  expect(link(page, 'PRO').count()).toBe(0);
});

test('a trial is offered once, and a member who cancels it tells the owner why', async () => {
  await site.setSettings({ trialDays: 7, terms: 'Be kind.' });
  const guest = open('/terms');
  await soon(guest.getByText(/starts with 7 days free/)).toBeVisible();
  guest.goto('/');
  await soon(link(guest, 'Try Pro free for 7 days')).toBeVisible();

  const page = open('/checkout', { as: (await site.member()).client });
  await soon(page.getByText(/The first charge is \$4.99 on/)).toBeVisible();
  await subscribe(page, /Start trial/, 'Start Free Trial');
  await soon(page.getByText(/You will then be charged \$4.99/)).toBeVisible();
  expect(toast(page, 'Payment Confirmed!').count()).toBe(0);

  page.goto('/terms');
  await soon(page.getByText(/Your free trial ends on .* one trial/)).toBeVisible();
  page.goto('/account');
  await actInPortal(page, 'Manage Subscription', /Cancel subscription/);
  await soon(page.getByText(/You will not be charged/)).toBeVisible();
  await button(page, 'Tell us why').click();
  await page.getByLabelText('My season is over').click();
  await page.getByLabelText('Anything to add? (optional)').fill('Back in spring');
  await button(page, 'Send').click();
  await gone(page.getByText('Would you tell us why?'));

  await actInPortal(page, 'Manage Subscription', /End now/);
  await soon(link(page, 'Upgrade to Pro — $4.99/mo')).toBeVisible();
  await soon(
    open('/admin/analytics', { as: site.admin }).getByText('Back in spring'),
  ).toBeVisible();
  await site.setSettings({ trialDays: 0, terms: '' });
});
