// A subscription's life and then a trial's, through the whole site, against Stripe's test mode or else the sandbox.
// Stripe's checkout and portal pages can't be worked by a program, so what a member does on them is
// done through the API. Webhooks can't reach a laptop, so Stripe's own events are fetched and
// handed to the site's webhook.
import { setTimeout as sleep } from 'node:timers/promises';
import type Stripe from 'stripe';
import { stripeClient } from '../../src/modules/membership';
import { loadConfig } from '../../src/platform/config/load-config';
import { PASSWORD, useSite } from '../support/site';
import { DAY, sign, TestStripe, WEBHOOK_SECRET } from '../support/stripe';

const POLL_MS = process.env.STRIPE_SECRET_KEY ? 2000 : 50;
/** Charging a card and deleting a clock take longer than anything that the site asks of Stripe. */
const TIMEOUT_MS = 60_000;
const PATIENCE_MS = 150_000;

let standIn: TestStripe | undefined;
let stripe: Stripe;
let member: Awaited<ReturnType<typeof site.member>>;
let customer: string | undefined;
let clockId: string | undefined;
let checkoutId: string;
let subscription: Stripe.Subscription;
let goodCard: string;

// Before the site's own hooks, so that the clean-up runs first and can still read its database.
afterAll(async () => {
  try {
    await deleteCustomer();
  } finally {
    await standIn?.stop();
  }
});

const site = useSite(async () => {
  // Only these: the owner's database, bucket and mail server are left alone.
  const own = Object.entries(process.env).filter(([name]) => name.startsWith('STRIPE_'));
  const env = { ...Object.fromEntries(own), STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET };
  if (!process.env.STRIPE_SECRET_KEY) {
    standIn = new TestStripe(() => site);
    standIn.hold();
    Object.assign(env, await standIn.start());
    if (loadConfig(env).checkoutTax === 'managed')
      standIn.sandbox.setAccount({ productHasTaxCode: true });
  }
  const settings = loadConfig(env).stripe!;
  if (settings.isLive) throw new Error('This test never runs with a live key.');
  stripe = stripeClient(settings, TIMEOUT_MS);
  return env;
});

async function deleteCustomer() {
  customer ??= await customerOfMember();
  // Deleting a clock deletes its customer, and with it their subscriptions.
  if (clockId) await stripe.testHelpers.testClocks.del(clockId);
  else if (customer) await stripe.customers.del(customer);
  customer = clockId = undefined;
}

async function customerOfMember() {
  if (!site.app) return undefined;
  const [account] = await site.sql('select customer_id from billing_accounts');
  return account?.customer_id as string | undefined;
}

/** Each step builds on the one before, so after a failure the rest are not tried. */
let failedStep: string | undefined;
function step(name: string, work: () => Promise<void>) {
  test(name, async () => {
    if (failedStep) throw new Error(`Not tried, because "${failedStep}" failed.`);
    failedStep = name;
    await work();
    failedStep = undefined;
  });
}

/** Stripe works in the background, so this repeats the check until it holds. */
async function until(check: () => Promise<void>) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}

const forwarded = new Set<string>();
async function forwardEvents() {
  const { data } = await stripe.events.list({ limit: 100 });
  for (const event of data.toReversed()) {
    const isOurs = (event.data.object as { customer?: string }).customer === customer;
    if (!isOurs || forwarded.has(event.id)) continue;
    const body = JSON.stringify(event);
    await site.guest
      .post('/api/webhooks/stripe')
      .type('json')
      .set('Stripe-Signature', sign(body))
      .send(body)
      .expect(200);
    forwarded.add(event.id);
  }
  await site.jobsDone();
}

const membership = async () => (await member.client.get('/api/membership').expect(200)).body;
const subjects = async () => (await site.mailbox(member.email)).map(({ subject }) => subject);

const membershipBecomes = (expected: object) =>
  until(async () => {
    await forwardEvents();
    expect(await membership()).toMatchObject(expected);
  });

/** A member is shown no more than that Stripe refused. Its own words are in the site's log. */
async function open(what: 'checkout' | 'portal'): Promise<string> {
  const { status, body } = await member.client.post(`/api/membership/${what}`).send({});
  if (status === 200) return body.url;
  throw new Error(`The ${what} did not open: ${body.detail}\n${site.logged.slice(-3).join('')}`);
}

async function saveCard(testCard: string) {
  return (await stripe.paymentMethods.attach(testCard, { customer: customer! })).id;
}

async function openCheckout() {
  member = await site.member(undefined, 'Drillbook test');
  const url = await open('checkout');
  customer = await customerOfMember();
  const [account] = await site.sql('select checkout_id from billing_accounts');
  checkoutId = account.checkout_id as string;

  const session = await stripe.checkout.sessions.retrieve(checkoutId);
  expect(session).toMatchObject({ status: 'open', mode: 'subscription', customer, url });
  expect(session.managed_payments?.enabled ?? false).toBe(
    loadConfig(site.env).checkoutTax === 'managed',
  );
  expect(await membership()).toMatchObject({ tier: 'free' });
  return session;
}

/** Does what finishing the checkout would, for a customer whose time the test controls. */
async function subscribe(terms: { trial_period_days?: number } = {}) {
  await stripe.checkout.sessions.expire(checkoutId);
  // A clock that takes over a customer must not start in the past.
  const start = Math.floor(site.clock.now().getTime() / 1000) + 120;
  ({ id: clockId } = await stripe.testHelpers.testClocks.create({
    customer,
    frozen_time: start,
    name: 'Drillbook: npm run test:stripe',
  }));
  await clockIsReady();
  goodCard = await saveCard('pm_card_visa');
  subscription = await stripe.subscriptions.create({
    customer,
    items: [{ price: site.env.STRIPE_PRICE_ID }],
    default_payment_method: goodCard,
    ...terms,
  });
}

step('a member opens a checkout', async () => {
  site.stopSchedule();
  await openCheckout();
});

step('their payment makes them Pro, and they are welcomed', async () => {
  await subscribe();
  await membershipBecomes({ tier: 'pro', source: 'subscription', renews: true });
  await until(async () => {
    await forwardEvents();
    expect(await subjects()).toEqual(['Welcome to Drillbook Pro']);
  });
  await member.client.post('/api/drills/finishing-on-the-move/download').expect(200);
});

step('the customer portal opens', async () => {
  expect(await open('portal')).toMatch(/^https?:/);
});

step('a declined renewal keeps Pro for the grace period, and then pauses it', async () => {
  await stripe.subscriptions.update(subscription.id, {
    default_payment_method: await saveCard('pm_card_chargeCustomerFail'),
  });
  // Stripe charges a renewal about an hour into the new period.
  const afterRenewal = subscription.items.data[0].current_period_end + 6 * 3600;
  await stripe.testHelpers.testClocks.advance(clockId!, { frozen_time: afterRenewal });
  await clockIsReady();
  await membershipBecomes({ tier: 'pro', paymentFailed: true });
  expect((await subjects())[0]).toBe('Your Drillbook payment failed');

  await site.sql(`update sessions set expires_at = '2999-01-01'`);
  site.clock.advance(8 * DAY);
  await site.runSchedule();
  expect(await membership()).toMatchObject({ tier: 'free', pausedBecause: 'overdue' });
  expect((await subjects())[0]).toBe('Your Drillbook Pro is paused');
});

step('paying the invoice with a good card brings Pro back', async () => {
  const { latest_invoice: invoice } = await stripe.subscriptions.update(subscription.id, {
    default_payment_method: goodCard,
  });
  await stripe.invoices.pay(invoice as string, { payment_method: goodCard });
  await membershipBecomes({ tier: 'pro', paymentFailed: false, renews: true });
  expect((await subjects())[0]).toBe('Your Drillbook Pro is back');
});

step('after a cancellation, Pro lasts until the paid time ends', async () => {
  const { items } = await stripe.subscriptions.update(subscription.id, {
    cancel_at_period_end: true,
    cancellation_details: { feedback: 'unused' },
  });
  const subscriptionEnd = new Date(items.data[0].current_period_end * 1000).toISOString();
  await membershipBecomes({ tier: 'pro', renews: false, subscriptionEnd });
  const { body } = await site.admin.get('/api/admin/cancellations').expect(200);
  expect(body.reasons).toEqual([{ reason: 'unused', count: 1 }]);
});

step('deleting the account ends the subscription at once', async () => {
  await member.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
  expect(await stripe.subscriptions.retrieve(subscription.id)).toMatchObject({
    status: 'canceled',
  });
  await forwardEvents();
  expect(await customerOfMember()).toBeUndefined();
});

const history = async () =>
  (await site.admin.get(`/api/admin/users/${member.id}/membership`).expect(200)).body.history;

step('with a trial on offer, another member’s checkout asks for nothing today', async () => {
  await deleteCustomer();
  await site.setSettings({ trialDays: 7 });
  expect(await openCheckout()).toMatchObject({ amount_total: 0 });
});

step('the trial gives Pro, and warns three days before its first charge', async () => {
  await subscribe({ trial_period_days: 7 });
  const endsAt = new Date(subscription.trial_end! * 1000).toISOString();
  await membershipBecomes({ tier: 'pro', trial: { endsAt, willBeCharged: true } });
  expect(await subjects()).toEqual(['Your Drillbook Pro trial has started']);

  await site.sql(`update sessions set expires_at = '2999-01-01'`);
  site.clock.advance(4.1 * DAY);
  await site.runSchedule();
  expect((await subjects())[0]).toMatch(/^Your Drillbook Pro trial ends on/);
});

step('canceling the trial asks why, until it is taken back', async () => {
  await stripe.subscriptions.update(subscription.id, { cancel_at_period_end: true });
  await membershipBecomes({ asksWhyCanceled: true, trial: { willBeCharged: false } });
  await stripe.subscriptions.update(subscription.id, { cancel_at_period_end: false });
  await membershipBecomes({ trial: { willBeCharged: true } });
  expect(await membership()).not.toHaveProperty('asksWhyCanceled');
});

step('a first charge that is declined counts no revenue until it is paid', async () => {
  await stripe.subscriptions.update(subscription.id, {
    default_payment_method: await saveCard('pm_card_chargeCustomerFail'),
  });
  const afterTrial = subscription.trial_end! + 6 * 3600;
  await stripe.testHelpers.testClocks.advance(clockId!, { frozen_time: afterTrial });
  await clockIsReady();
  await membershipBecomes({ tier: 'pro', paymentFailed: true });
  expect((await subjects())[0]).toBe('Your first Drillbook payment failed');
  expect((await history()).filter((it) => it.monthlyAmount !== 0)).toEqual([]);

  const { latest_invoice: invoice } = await stripe.subscriptions.retrieve(subscription.id);
  await stripe.invoices.pay(invoice as string, { payment_method: goodCard });
  await membershipBecomes({ tier: 'pro', paymentFailed: false });
  expect((await history())[0].monthlyAmount).toBeGreaterThan(0);
});

function clockIsReady() {
  return until(async () => {
    expect((await stripe.testHelpers.testClocks.retrieve(clockId!)).status).toBe('ready');
  });
}
