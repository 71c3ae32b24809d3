import { OWNER } from '../support/site';
import { DAY, failing, FOREIGN_PRICE, isRead, sign, useBillingSite } from '../support/stripe';

const billing = useBillingSite();
const { site, stripe, shopper, subscriber, membership, tierOf, details, mailOf, travel } = billing;

beforeEach(billing.forgetMembers);

const WELCOME = 'Welcome to Drillbook Pro';
const FAILED = 'Your Drillbook payment failed';
const PAUSED = 'Your Drillbook Pro is paused';
const BACK = 'Your Drillbook Pro is back';
const ENDED = 'Your Drillbook Pro subscription has ended';

async function noticesAbout({ email }) {
  await billing.settled();
  const mails = await site.mailbox(OWNER.email);
  return mails.filter(({ text }) => text.includes(email)).map(({ subject }) => subject);
}

describe('webhooks', () => {
  test('a payment makes its member Pro, welcomes them and tells the admin', async () => {
    const member = await subscriber();
    expect(await membership(member)).toEqual({
      tier: 'pro',
      subscriptionTier: 'Basic',
      subscriptionEnd: member.periodEnd,
      source: 'subscription',
      renews: true,
      interval: 'month',
      paymentFailed: false,
      canManageBilling: true,
    });
    expect(await mailOf(member)).toEqual([WELCOME]);
    expect(await noticesAbout(member)).toEqual(['New Pro subscriber on Drillbook']);
  });

  test('a late "created: incomplete" leaves the member Pro', async () => {
    const events = stripe.hold();
    const member = await subscriber();
    const [created, updated] = events;
    expect([created, updated].map((it) => JSON.parse(it).data.object.status)).toEqual([
      'incomplete',
      'active',
    ]);
    for (const event of [updated, created]) {
      await stripe.send(event).expect(200);
      expect(await tierOf(member)).toBe('pro');
    }
  });

  test('a late "updated: active" does not bring back a subscription that has ended', async () => {
    const events = stripe.hold();
    const member = await subscriber();
    await stripe.sandbox.end(member.subscriptionId);
    for (const event of events.toReversed()) await stripe.send(event).expect(200);
    expect(await tierOf(member)).toBe('free');
    expect(await mailOf(member)).toEqual([]);
  });

  test('one event five times at once makes one change and one welcome mail', async () => {
    const events = stripe.hold();
    const member = await subscriber();
    await Promise.all([
      ...Array.from({ length: 5 }, () => stripe.send(events.at(-1)).expect(200)),
      ...[1, 2].map(() => member.client.post('/api/membership/refresh').expect(200)),
    ]);
    expect((await details(member)).history).toMatchObject([{ tier: 'pro' }]);
    expect(await mailOf(member)).toEqual([WELCOME]);
    expect(await noticesAbout(member)).toHaveLength(1);
  });

  test.each([
    ['a payment', 'pro', shopper, (it) => stripe.sandbox.pay(it.checkoutId)],
    ['an ending', 'free', subscriber, (it) => stripe.sandbox.end(it.subscriptionId)],
  ])('a slow read from before %s does not undo it', async (_what, tier, start, change) => {
    const member = await start();
    const delayed = stripe.delayNextRead();
    const refresh = member.client.post('/api/membership/refresh').then(({ body }) => body);
    const { release } = await delayed;
    await change(member);
    const newer = await membership(member);
    expect(newer.tier).toBe(tier);
    release();
    expect(await refresh).toEqual(newer);
    expect(await membership(member)).toEqual(newer);
  });

  test('events that wait share one read, and one that comes during a read gets another', async () => {
    const events = stripe.hold();
    const [member, other] = [await subscriber(), await subscriber()];
    const eventAbout = ({ customerId }) => events.findLast((it) => it.includes(customerId));
    // Both of the lane's workers read the state of now, and then wait for their answers.
    const reads = [];
    for (const it of [member, other]) {
      const delayed = stripe.delayNextRead();
      await stripe.send(eventAbout(it)).expect(200);
      reads.push(await delayed);
    }
    for (const it of [member, other]) await stripe.sandbox.end(it.subscriptionId);
    for (const it of [member, member, other, member]) await stripe.send(eventAbout(it)).expect(200);

    let laterReads = 0;
    stripe.intercept = (request, _response, next) => {
      if (isRead(request)) laterReads += 1;
      next();
    };
    for (const { release } of reads) release();
    expect([await tierOf(member), await tierOf(other), laterReads]).toEqual(['free', 'free', 2]);
  });

  test('an event that comes while Stripe is down is not lost, even over a restart', async () => {
    const member = await shopper();
    const events = stripe.hold();
    await stripe.sandbox.pay(member.checkoutId);
    stripe.intercept = failing(503);
    await stripe.send(events.at(-1)).expect(200);
    expect(await tierOf(member)).toBe('free');
    await site.restart({}, () => (stripe.intercept = undefined));
    await site.retryJobs();
    expect(await tierOf(member)).toBe('pro');
  });

  test.each([
    ['missing', () => ''],
    ['nonsense', () => 't=1,v1=abc'],
    ['made with another secret', (body) => sign(body, { secret: 'whsec_other' })],
    ['for another body', (body) => sign(`${body} `)],
    ['stale', (body) => sign(body, { timestamp: Math.floor(Date.now() / 1000) - 301 })],
  ])('a signature that is %s gets 400 and changes nothing', async (_what, signature) => {
    const events = stripe.hold();
    const member = await subscriber();
    const { body } = await stripe.send(events.at(-1), signature(events.at(-1))).expect(400);
    expect(body.code).toBe('bad_signature');
    expect(await tierOf(member)).toBe('free');
  });

  test('a signed event about nobody we know is accepted, and its claims are not believed', async () => {
    const member = await shopper();
    const claim = { object: 'subscription', status: 'active', metadata: { userId: member.id } };
    for (const object of [
      {},
      { ...claim, customer: 'cus_unknown' },
      { ...claim, customer: member.customerId },
    ])
      await stripe.send(JSON.stringify({ object: 'event', data: { object } })).expect(200);
    expect(await tierOf(member)).toBe('free');
  });
});

describe('the life of a subscription', () => {
  test.each([
    ['unpaid', 'free', [PAUSED]],
    ['paused', 'free', [PAUSED]],
    ['canceled', 'free', [ENDED]],
    ['a_status_from_the_future', 'free', [PAUSED]],
    ['trialing', 'pro', []],
  ])('one that turns %s is %s at once', async (status, tier, mail) => {
    const member = await subscriber();
    await stripe.sandbox.setStatus(member.subscriptionId, status);
    expect(await tierOf(member)).toBe(tier);
    expect(await mailOf(member)).toEqual([WELCOME, ...mail]);
  });

  test('two live ones give Pro and are flagged once, and ending one keeps Pro', async () => {
    const member = await subscriber();
    await stripe.sandbox.subscribe(member.customerId);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(await details(member)).toMatchObject({ paysTwice: true, membership: { tier: 'pro' } });
    await stripe.sandbox.end(member.subscriptionId);
    expect(await details(member)).toMatchObject({ paysTwice: false, membership: { tier: 'pro' } });
    expect((await noticesAbout(member)).filter((it) => /two/.test(it))).toHaveLength(1);
    expect(await mailOf(member)).toEqual([WELCOME]);
  });

  test("one to another product's price gives nothing", async () => {
    const member = await shopper();
    await stripe.sandbox.subscribe(member.customerId, { priceId: FOREIGN_PRICE });
    expect(await tierOf(member)).toBe('free');
    expect(await mailOf(member)).toEqual([]);
  });

  test('a trial is Pro and counts 0 until it is paid for', async () => {
    const member = await shopper();
    const { id } = await stripe.sandbox.subscribe(member.customerId, { status: 'trialing' });
    await billing.settled();
    await stripe.sandbox.renew(id);
    expect((await details(member)).history).toMatchObject([
      { tier: 'pro', status: 'active', monthlyAmount: 499 },
      { tier: 'pro', status: 'trialing', monthlyAmount: 0 },
    ]);
    expect(await mailOf(member)).toEqual(['Your Drillbook Pro trial has started']);
  });

  test('cancelled with 20 days left, it ends then, even if Stripe says no more', async () => {
    const member = await subscriber();
    await travel(Date.parse(member.periodEnd) - 20 * DAY - site.clock.now().getTime());
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    const ending = { tier: 'pro', renews: false, subscriptionEnd: member.periodEnd };
    expect(await membership(member)).toMatchObject(ending);
    stripe.hold();
    await travel(19.9 * DAY);
    expect(await membership(member)).toMatchObject(ending);
    await travel(0.2 * DAY);
    expect(await tierOf(member)).toBe('free');
    await site.runSchedule();
    expect(await mailOf(member)).toEqual([WELCOME, ENDED]);
  });

  test('a cancellation that is taken back renews again', async () => {
    const member = await subscriber();
    await stripe.sandbox.cancelAtPeriodEnd(member.subscriptionId);
    await billing.settled();
    await stripe.sandbox.keep(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'pro', renews: true });
  });

  test('a failed renewal keeps Pro for 7 days, with a banner and one mail', async () => {
    const member = await subscriber();
    await stripe.sandbox.failRenewal(member.subscriptionId);
    const grace = await membership(member);
    expect(grace).toMatchObject({ tier: 'pro', paymentFailed: true, renews: false });
    await travel(6.9 * DAY);
    await stripe.sandbox.setStatus(member.subscriptionId, 'past_due');
    expect(await membership(member)).toEqual(grace);
    await travel(0.2 * DAY);
    expect(await membership(member)).toMatchObject({ tier: 'free', paymentFailed: true });
    await site.runSchedule();
    await stripe.sandbox.setStatus(member.subscriptionId, 'unpaid');
    expect(await mailOf(member)).toEqual([WELCOME, FAILED, PAUSED]);

    await stripe.sandbox.payInvoice(member.subscriptionId);
    expect(await membership(member)).toMatchObject({ tier: 'pro', paymentFailed: false });
    await stripe.sandbox.failRenewal(member.subscriptionId);
    expect(await tierOf(member)).toBe('pro');
    expect(await mailOf(member)).toEqual([WELCOME, FAILED, PAUSED, BACK, FAILED]);
  });

  test('with collection paused, Pro lasts until the paid time ends', async () => {
    const member = await subscriber();
    await stripe.sandbox.pauseCollection(member.subscriptionId);
    expect(await membership(member)).toMatchObject({
      tier: 'pro',
      renews: false,
      subscriptionEnd: member.periodEnd,
    });
    await travel(32 * DAY);
    await member.client.post('/api/membership/refresh').expect(200);
    expect(stripe.sandbox.subscriptions(member.customerId)).toMatchObject([{ status: 'active' }]);
    expect(await tierOf(member)).toBe('free');
    await stripe.sandbox.resumeCollection(member.subscriptionId);
    expect(await tierOf(member)).toBe('pro');
  });

  test('a member stays Pro past their renewal date while Stripe is down', async () => {
    const member = await subscriber();
    stripe.hold();
    stripe.intercept = failing(500);
    await travel(35 * DAY);
    const { body } = await member.client.post('/api/membership/refresh').expect(503);
    expect(body.code).toBe('billing_unavailable');
    expect(await tierOf(member)).toBe('pro');
  });
});
