// Payments that are slow, that fail late or that are taken back, and what each tells whom.
import { readFileSync } from 'node:fs';
import { OWNER, PASSWORD } from '../support/site';
import { DAY, failing, FOREIGN_PRICE, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, shopper, subscriber, membership, details, mailOf, travel, chargeable } =
  billing;

beforeEach(billing.forgetMembers);

const WELCOME = 'Welcome to Drillbook Pro';
const FAILED = 'Your Drillbook payment failed';
const PAUSED = 'Your Drillbook Pro is paused';
const BACK = 'Your Drillbook Pro is back';
const ENDED = 'Your Drillbook Pro subscription has ended';
const RETURNED = 'Your Drillbook payment did not go through';
const DISPUTED = 'A Drillbook payment is disputed';

const checkout = ({ client }) => client.post('/api/membership/checkout').send({});
const statusesOf = async (member) =>
  (await details(member)).history.map((it) => it.status).reverse();

async function disputeMails({ email }) {
  await billing.settled();
  const mails = await site.mailbox(OWNER.email);
  return mails.filter(({ subject, text }) => subject === DISPUTED && text.includes(email));
}

async function slowPayer(delayed: 'active' | 'incomplete', interval?: string) {
  const member = await shopper(interval);
  const { id } = await stripe.sandbox.pay(member.checkoutId, { delayed });
  await billing.settled();
  return { ...member, subscriptionId: id };
}

async function pausedMember() {
  const member = await subscriber();
  await stripe.sandbox.failRenewal(member.subscriptionId);
  await travel(7.1 * DAY);
  await site.runSchedule();
  return member;
}

describe('a bank debit', () => {
  test('gives Pro while on its way, and is welcomed and counted once it has arrived', async () => {
    const member = await slowPayer('active');
    expect(await membership(member)).toMatchObject({ tier: 'pro', paymentPending: true });
    expect(await mailOf(member)).toEqual([]);
    await checkout(member).expect(409);

    await stripe.sandbox.completeDebit(member.subscriptionId);
    expect(await membership(member)).not.toHaveProperty('paymentPending');
    expect(await mailOf(member)).toEqual([WELCOME]);
    expect((await details(member)).history).toMatchObject([
      { status: 'active', monthlyAmount: 499 },
      { status: 'payment_pending', monthlyAmount: 0 },
    ]);
  });

  test('that fails ends Pro, though Stripe says active, and a new checkout replaces it', async () => {
    const member = await slowPayer('active', 'year');
    expect(await stripe.sandbox.failDebit(member.subscriptionId)).toMatchObject({
      status: 'active',
      latest_invoice: { status: 'void' },
    });
    expect(await membership(member)).toMatchObject({
      tier: 'free',
      paymentFailed: true,
      pausedBecause: 'returned',
    });
    await member.client.post('/api/drills/finishing-on-the-move/download').expect(403);

    const checkoutId = await billing.checkout(member);
    await billing.settled();
    const { id } = await stripe.sandbox.pay(checkoutId);
    expect(chargeable(member.customerId)).toEqual([id]);
    expect(await membership(member)).toMatchObject({ tier: 'pro', paymentFailed: false });
    expect(await mailOf(member)).toEqual([RETURNED, WELCOME]);
  });

  test('that fails at a renewal gives no more Pro until one arrives', async () => {
    const member = await subscriber();
    await stripe.sandbox.renewByDebit(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'pro', renews: true });
    await stripe.sandbox.failDebit(member.subscriptionId);
    await billing.settled();
    await stripe.sandbox.renewByDebit(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'free', paymentPending: true });
    expect((await checkout(member).expect(409)).body.code).toBe('payment_pending');
    await stripe.sandbox.completeDebit(member.subscriptionId);
    expect(await mailOf(member)).toEqual([WELCOME, RETURNED, BACK]);
    expect(await statusesOf(member)).toEqual(['active', 'payment_returned', 'active']);
  });

  test('that never comes gives three weeks at most', async () => {
    const member = await slowPayer('active', 'year');
    await travel(22 * DAY);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: 'returned' });
  });
});

describe('a payment that leaves the subscription incomplete', () => {
  test('allows no second checkout, even before its webhook, and gives Pro when it arrives', async () => {
    stripe.hold();
    const member = await slowPayer('incomplete');
    expect((await checkout(member).expect(409)).body.code).toBe('payment_pending');
    expect(chargeable(member.customerId)).toEqual([member.subscriptionId]);
    expect(await membership(member)).toMatchObject({ tier: 'free', paymentPending: true });

    stripe.held = undefined;
    await stripe.sandbox.completeDebit(member.subscriptionId);
    expect(await billing.tierOf(member)).toBe('pro');
    expect(await mailOf(member)).toEqual([WELCOME]);
  });

  test('and fails is told to the member, who can try again', async () => {
    const member = await slowPayer('incomplete');
    await stripe.sandbox.failDebit(member.subscriptionId);
    expect(await mailOf(member)).toEqual([RETURNED]);
    await checkout(member).expect(200);
  });
});

describe('a paused Pro', () => {
  test('is not called ended until it is', async () => {
    const member = await pausedMember();
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: 'overdue' });
    const [mail] = await site.mailbox(member.email);
    expect(mail.text).toMatch(/has not ended[^]*cancel/);
    await stripe.sandbox.end(member.subscriptionId);
    expect(await mailOf(member)).toEqual([WELCOME, FAILED, PAUSED, ENDED]);
    expect(await membership(member)).toMatchObject({ paymentFailed: false });
  });

  test('from before the upgrade is told when it is back', async () => {
    const member = await pausedMember();
    await site.sql('update billing_accounts set paused_subscription_id = null');
    const migration = readFileSync('migrations/0017-payments-and-disputes.sql', 'utf8');
    await site.sql(/^update [^;]+/m.exec(migration)![0]);
    await stripe.sandbox.payInvoice(member.subscriptionId);
    expect((await mailOf(member)).at(-1)).toBe(BACK);
  });

  test('allows no checkout while a debit for its invoice is on its way', async () => {
    const member = await pausedMember();
    await stripe.sandbox.payInvoiceByDebit(member.subscriptionId);
    expect((await checkout(member).expect(409)).body.code).toBe('payment_pending');
    await stripe.sandbox.completeDebit(member.subscriptionId);
    expect(await mailOf(member)).toEqual([WELCOME, FAILED, PAUSED, BACK]);
  });
});

test('a subscription that is moved to an unknown price is not called ended', async () => {
  const member = await subscriber();
  await stripe.sandbox.end(member.subscriptionId);
  await billing.settled();
  const { id } = await stripe.sandbox.pay(await billing.checkout(member));
  await billing.settled();
  await stripe.sandbox.changePrice(id, FOREIGN_PRICE);
  expect(await billing.tierOf(member)).toBe('free');
  expect(await mailOf(member)).toEqual([WELCOME, ENDED]);
});

test('a returning subscriber is not told of a welcome mail that they do not get', async () => {
  const member = await subscriber();
  await member.client.get('/api/mail/welcome').expect(200, { sent: true });
  await stripe.sandbox.end(member.subscriptionId);
  await billing.settled();
  await stripe.sandbox.pay(await billing.checkout(member));
  expect(await mailOf(member)).toEqual([WELCOME, ENDED]);
  await member.client.get('/api/mail/welcome').expect(200, { sent: false });
});

describe('a dispute', () => {
  test('pauses Pro and tells the owner once, and winning it brings Pro back', async () => {
    const member = await subscriber();
    const { id } = await stripe.sandbox.dispute(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: 'disputed' });
    expect(await details(member)).toMatchObject({
      disputes: [{ id, status: 'needs_response', amount: 499, answerBy: expect.any(String) }],
      history: [{ status: 'disputed', monthlyAmount: 0 }, { status: 'active' }],
    });
    await stripe.sandbox.setDisputeStatus(id, 'under_review');
    expect(await billing.tierOf(member)).toBe('free');
    await stripe.sandbox.setDisputeStatus(id, 'won');
    expect(await billing.tierOf(member)).toBe('pro');
    expect(await mailOf(member)).toEqual([WELCOME, PAUSED, BACK]);
    expect(await disputeMails(member)).toHaveLength(1);
  });

  test('that is lost costs the time of that payment, and not of the next', async () => {
    const member = await subscriber();
    const { id } = await stripe.sandbox.dispute(member.subscriptionId);
    await stripe.sandbox.setDisputeStatus(id, 'lost');
    expect(await billing.tierOf(member)).toBe('free');
    await stripe.sandbox.renew(member.subscriptionId);
    expect(await billing.tierOf(member)).toBe('pro');
    await member.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
  });

  test('that is only an inquiry keeps Pro, and is told again when it becomes real', async () => {
    const member = await subscriber();
    const { id } = await stripe.sandbox.dispute(member.subscriptionId, 'warning_needs_response');
    expect([await billing.tierOf(member), (await disputeMails(member)).length]).toEqual(['pro', 1]);
    await stripe.sandbox.setDisputeStatus(id, 'needs_response');
    expect([await billing.tierOf(member), (await disputeMails(member)).length]).toEqual([
      'free',
      2,
    ]);
  });

  test('whose webhook never came is found by a sync', async () => {
    const member = await subscriber();
    stripe.hold();
    await stripe.sandbox.dispute(member.subscriptionId);
    const { changes } = await billing.syncAll();
    expect(changes).toContainEqual({
      userId: member.id,
      email: member.email,
      from: 'pro',
      to: 'free',
    });
    expect(await disputeMails(member)).toHaveLength(1);
  });

  test('by a deleted member is told once, and one about another product is not', async () => {
    const [before, after] = [await subscriber(), await subscriber()];
    const told = await stripe.sandbox.dispute(before.subscriptionId);
    await billing.settled();
    for (const { client } of [before, after])
      await client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    const late = await stripe.sandbox.dispute(after.subscriptionId);
    const stranger = await shopper();
    const other = await stripe.sandbox.subscribe(stranger.customerId, { priceId: FOREIGN_PRICE });
    await stranger.client.post('/api/account/delete').send({ password: PASSWORD }).expect(204);
    const foreign = await stripe.sandbox.dispute(other.id);
    await billing.syncAll();

    const about = ({ id }) => disputeMails({ email: id });
    expect(await about(late)).toMatchObject([{ text: expect.stringContaining('$4.99') }]);
    expect([await about(told), await about(foreign)]).toEqual([[], []]);
  });

  test('that the key may not read fails no sync', async () => {
    stripe.intercept = failing(403, ({ path }) => path === '/v1/disputes');
    expect(await billing.syncAll()).toMatchObject({ errors: 0 });
  });
});

describe('a thin event', () => {
  const thin = (url: string) =>
    JSON.stringify({ object: 'v2.core.event', type: 'v1.any', related_object: { url } });

  test('is followed to its subscription or dispute', async () => {
    stripe.hold();
    const member = await subscriber();
    await stripe.send(thin(`/v1/subscriptions/${member.subscriptionId}`)).expect(200);
    expect(await billing.tierOf(member)).toBe('pro');
    const { id } = await stripe.sandbox.dispute(member.subscriptionId);
    await stripe.send(thin(`/v1/disputes/${id}`)).expect(200);
    expect(await billing.tierOf(member)).toBe('free');
  });

  test('about anything else is accepted, and a signed body that is not JSON is named as that', async () => {
    await stripe.send(thin('/v2/core/event_destinations/ed_1')).expect(200);
    await stripe.send(thin('/v1/subscriptions/sub_gone')).expect(200);
    expect((await stripe.send('{').expect(400)).body.code).toBe('malformed_json');
    await billing.settled();
    expect(await site.sql(`select 1 from pgboss.job where state = 'retry'`)).toEqual([]);
  });
});

test("a discount on the subscription's item comes off its amount, before the subscription's own", async () => {
  stripe.sandbox.addPromotionCode({ code: 'ITEM', amountOff: 99, duration: 'forever' });
  const member = await subscriber({ promotionCode: 'HALFOFF' });
  await stripe.sandbox.discountItem(member.subscriptionId, 'ITEM');
  expect((await details(member)).history).toMatchObject([
    { monthlyAmount: 200 },
    { monthlyAmount: 249 },
  ]);
});

test('a discount on the customer counts, unless the subscription has one of its own', async () => {
  stripe.sandbox.addPromotionCode({ code: 'CLUB', amountOff: 99, duration: 'forever' });
  const members = [await subscriber(), await subscriber({ promotionCode: 'HALFOFF' })];
  for (const [member, amount] of [
    [members[0], 400],
    [members[1], 249],
  ] as const) {
    stripe.sandbox.discountCustomer(member.customerId, 'CLUB');
    const { latest_invoice: invoice } = await stripe.sandbox.renew(member.subscriptionId);
    const [{ monthlyAmount }] = (await details(member)).history;
    expect([invoice!.amount_paid, monthlyAmount]).toEqual([amount, amount]);
  }
});

describe('a detail that Stripe fails to give', () => {
  const isDetail = ({ path }) => /^\/v1\/(invoice|subscription_items|disputes)/.test(path);

  test('holds up neither the end of Pro nor its return', async () => {
    stripe.sandbox.addPromotionCode({ code: 'DETAIL', amountOff: 99, duration: 'forever' });
    const member = await subscriber();
    stripe.intercept = failing(500, isDetail);
    await stripe.sandbox.discountItem(member.subscriptionId, 'DETAIL');
    await stripe.sandbox.failRenewal(member.subscriptionId);
    await travel(7.1 * DAY);
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: 'overdue' });
    await stripe.sandbox.payInvoice(member.subscriptionId);
    expect(await billing.tierOf(member)).toBe('pro');
  });

  test('opens no checkout beside a debit that the site has not yet seen', async () => {
    const member = await pausedMember();
    stripe.intercept = failing(500, isDetail);
    await stripe.sandbox.payInvoiceByDebit(member.subscriptionId);
    expect((await checkout(member).expect(503)).body.detail).toMatch(
      /Nothing was charged.*earlier/,
    );
  });

  test('does not make the site forget a debit that is on its way', async () => {
    const member = await pausedMember();
    await stripe.sandbox.payInvoiceByDebit(member.subscriptionId);
    await member.client.post('/api/membership/refresh').expect(200);
    stripe.intercept = failing(500, isDetail);
    expect((await checkout(member).expect(409)).body.code).toBe('payment_pending');
  });
});

test.each(['returned', 'disputed'])(
  'a %s payment costs only its own period once the key may not read invoices',
  async (reason) => {
    const member = reason === 'returned' ? await slowPayer('active') : await subscriber();
    if (reason === 'returned') await stripe.sandbox.failDebit(member.subscriptionId);
    else await stripe.sandbox.dispute(member.subscriptionId);
    await billing.settled();
    stripe.intercept = failing(403, ({ url }) => url.includes('expand'));
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await membership(member)).toMatchObject({ tier: 'free', pausedBecause: reason });
    await travel(32 * DAY);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await billing.tierOf(member)).toBe('pro');
  },
);
