import fc from 'fast-check';
import { DAY } from '../../../kernel/clock';
import { paysTwice, realmsThatCount, recordOf, proAccessOf, proUntil } from './pro-access';
import { Subscription } from './subscription';

const day = (count) => new Date(Date.UTC(2030, 0, 1) + count * DAY);

/** A subscription after a series of reads. By default each is on day 0 of a paid 30-day period. */
function seen(...reads) {
  const subscription = new Subscription('sub_1', 'user', 'live');
  const news = reads.map(({ on = 0, from = 0, ...fields }) => {
    const period = { periodStart: day(from), periodEnd: day(from + 30) };
    const item = { priceId: 'price_1', interval: 'month', monthlyAmount: 499, ...period };
    const report = {
      status: 'active',
      currency: 'usd',
      startedAt: day(0),
      cancelAt: null,
      collectionPaused: false,
      latestInvoicePaid: true,
      ...fields,
    };
    return subscription.observe(report, item, day(on));
  });
  return { subscription, news };
}

const holding = (...reports) => ({
  subscriptions: reports.map((it) => seen(it).subscription),
  gift: null,
});
const giftUntil = (end) => ({ givenAt: day(0), endsAt: end === null ? null : day(end) });
const failed = { status: 'past_due', latestInvoicePaid: false };
const paused = { collectionPaused: true };

describe('one subscription', () => {
  test.each([
    ['active', [{}], Infinity],
    ['trialing', [{ status: 'trialing' }], Infinity],
    ...['incomplete', 'incomplete_expired', 'unpaid', 'paused', 'canceled', 'unheard_of'].map(
      (status) => [status, [{}, { status }], 0],
    ),
    ['cancelled for day 30', [{ cancelAt: day(30) }], 30],
    ['past due, first seen on day 33', [{}, { ...failed, on: 33 }, { ...failed, on: 39 }], 40],
    ['past due and cancelled for day 3', [{ ...failed, cancelAt: day(3) }], 3],
    ['past due again after unpaid', [failed, { status: 'unpaid' }, { ...failed, on: 20 }], 7],
    ['past due again after a payment', [failed, { on: 2 }, { ...failed, on: 30 }], 37],
    ['paused in a paid period', [paused], 30],
    [
      'paused and first seen in an unpaid period',
      [{ ...paused, from: 30, latestInvoicePaid: false }],
      30,
    ],
    ['paused with an unpaid extra invoice', [{}, { ...paused, latestInvoicePaid: false }], 30],
    [
      'paused, with invoices unknown',
      [{ latestInvoicePaid: null }, { ...paused, from: 30, latestInvoicePaid: null }],
      30,
    ],
  ])('that is %s gives Pro until the day in the table', (_what, reads, end) => {
    const { subscription } = seen(...reads);
    const tierOn = (count) =>
      proAccessOf({ subscriptions: [subscription], gift: null }, day(count)).tier;
    if (end > 0) expect(tierOn(Math.min(end, 9999) - 0.001)).toBe('pro');
    if (end < Infinity) expect(tierOn(end)).toBe('free');
  });

  test('that Stripe no longer lists gives Pro to the end of its period', () => {
    const { subscription } = seen({});
    subscription.observeMissing();
    expect([29, 30].map((count) => subscription.givesPro(day(count)))).toEqual([true, false]);
  });

  test('tells of its start once, and of each failed renewal once', () => {
    const { news } = seen({ status: 'incomplete' }, {}, {}, failed, failed, {}, failed);
    expect(news).toEqual([null, 'started', null, 'payment-failed', null, null, 'payment-failed']);
  });
});

test.each([
  ['renews', [{}], undefined, { source: 'subscription', renews: true, subscriptionEnd: day(30) }],
  ['is cancelled', [{ cancelAt: day(30) }], undefined, { renews: false, subscriptionEnd: day(30) }],
  [
    'is cancelled for a later period',
    [{ cancelAt: day(90) }],
    undefined,
    { renews: true, subscriptionEnd: day(30) },
  ],
  ['is past due', [failed], undefined, { paymentFailed: true, subscriptionEnd: day(7) }],
  [
    'is past due beside a paid one',
    [failed, {}],
    undefined,
    { paymentFailed: false, renews: true },
  ],
  ['is unpaid', [{ status: 'unpaid' }], undefined, { tier: 'free', paymentFailed: true }],
  ['renews beside a gift', [{}], null, { source: 'subscription', renews: true }],
  ['ends before a gift', [{ cancelAt: day(30) }], 60, { source: 'gift', subscriptionEnd: day(60) }],
  [
    'ends after a gift',
    [{ cancelAt: day(30) }],
    10,
    { source: 'subscription', subscriptionEnd: day(30) },
  ],
])('the access when a subscription %s', (_what, reports, giftEnd, access) => {
  const gift = giftEnd === undefined ? null : giftUntil(giftEnd);
  expect(proAccessOf({ ...holding(...reports), gift }, day(1))).toMatchObject(access);
});

test.each([
  [[{}], false, 499],
  [[{}, {}], true, 998],
  [[{}, { status: 'trialing' }], true, 499],
  [[{}, { cancelAt: day(30) }], false, 998],
  [[{}, { status: 'canceled' }], false, 499],
  [[paused], false, 0],
])('subscriptions %j: paying twice is %s, and a month brings %i', (reports, twice, amount) => {
  expect(paysTwice(holding(...reports), day(1))).toBe(twice);
  expect(recordOf(holding(...reports), day(1)).monthlyAmount).toBe(amount);
});

test.each([
  ['alone', [], undefined, ['import', day(45), 'import', null]],
  ['beside a renewing subscription', [{}], undefined, ['subscription', day(30), 'active', 499]],
  [
    'beside one that ends sooner',
    [{ cancelAt: day(30) }],
    undefined,
    ['import', day(45), 'active', 499],
  ],
  [
    'beside one that has ended',
    [{ status: 'canceled' }],
    undefined,
    ['import', day(45), 'import', null],
  ],
  ['beside a shorter gift', [], 10, ['import', day(45), 'import', null]],
  ['beside a longer gift', [], 60, ['gift', day(60), 'import', null]],
])('an imported period %s', (_what, reports, giftEnd, expected) => {
  const held = {
    ...holding(...reports),
    imported: { tierName: 'Premium', endsAt: day(45), withdrawn: false },
    gift: giftEnd ? giftUntil(giftEnd) : null,
  };
  const { source, subscriptionEnd } = proAccessOf(held, day(1));
  const { status, monthlyAmount } = recordOf(held, day(1));
  expect([source, subscriptionEnd, status, monthlyAmount]).toEqual(expected);
});

test.each([
  [null, ['live']],
  ['live', ['live']],
  ['test', ['live', 'test']],
  ['sandbox', ['live', 'sandbox']],
])('with the realm %s in use, %j count', (realm, counted) => {
  expect(realmsThatCount(realm)).toEqual(counted);
});

describe('whatever a member holds', () => {
  const report = fc.record({
    status: fc.constantFrom('active', 'trialing', 'past_due', 'unpaid', 'canceled', 'unheard_of'),
    cancelAt: fc.option(fc.nat(60).map(day), { freq: 2 }),
    collectionPaused: fc.boolean(),
    latestInvoicePaid: fc.option(fc.boolean()),
  });
  const sources = fc
    .tuple(
      fc.array(report, { maxLength: 3 }),
      fc.option(fc.option(fc.nat(60)).map(giftUntil), { freq: 2 }),
      fc.option(fc.record({ endsAt: fc.nat(60).map(day), withdrawn: fc.boolean() }), { freq: 2 }),
    )
    .map(([reports, gift, imported]) => ({ ...holding(...reports), gift, imported }));
  const always = (check) =>
    fc.assert(fc.property(sources, fc.nat(70).map(day), check), { seed: 499, numRuns: 500 });
  const isPro = (held, now) => proAccessOf(held, now).tier === 'pro';

  test('they are Pro exactly when one part alone would make them so', () => {
    always((held, now) => {
      const parts = held.subscriptions.map((it) => ({ subscriptions: [it], gift: null }));
      parts.push({ subscriptions: [], gift: held.gift });
      parts.push({ subscriptions: [], imported: held.imported });
      expect(isPro(held, now)).toBe(parts.some((part) => isPro(part, now)));
    });
  });

  test('waiting never gives Pro, and never takes it before the history looks again', () => {
    always((held, now) => {
      const { lapsesAt } = recordOf(held, now);
      expect(isPro(held, lapsesAt ? new Date(lapsesAt - 1) : day(9999))).toBe(isPro(held, now));
    });
  });

  test('they are Pro exactly until the time that is kept for their sign-in', () => {
    always((held, now) => {
      expect(proUntil(held) > now.getTime()).toBe(isPro(held, now));
    });
  });

  test('an end that they are shown is the moment at which Pro stops', () => {
    always((held, now) => {
      const { renews, subscriptionEnd: end } = proAccessOf(held, now);
      if (end && !renews)
        expect([isPro(held, new Date(end - 1)), isPro(held, end)]).toEqual([true, false]);
    });
  });
});

describe('a payment that is returned', () => {
  const returned = { latestInvoicePaid: false, payment: 'returned' };

  test('for a change of plan leaves the time that was paid before it', () => {
    const change = { ...returned, latestInvoiceIsChange: true, from: 10 };
    expect(seen({}, { ...change, on: 14 }).subscription.givesPro(day(14))).toBe(true);
    expect(seen({}, { ...change, on: 31 }).subscription.givesPro(day(31))).toBe(false);
  });

  test('stays returned when a later read does not show the invoice', () => {
    const { subscription } = seen(returned, { latestInvoicePaid: null });
    expect(subscription.pauseReason(day(1))).toBe('returned');
  });

  test('gives no grace period if it was the first', () => {
    const pending = { latestInvoicePaid: false, payment: 'pending' };
    const { subscription } = seen(pending, { status: 'past_due', latestInvoicePaid: false, on: 4 });
    expect(subscription.pauseReason(day(4))).toBe('overdue');
  });
});

describe('the hour after a trial, before Stripe tries the card', () => {
  const trial = { status: 'trialing', trialEnd: day(30) };
  const paid = { trialEnd: day(30), from: 30, on: 30 };
  const draft = { ...paid, latestInvoicePaid: false };

  test.each([
    ['is still a trial', [trial, draft], ['trial-started', null], 0],
    ['is one when first seen then', [draft], ['trial-started'], 0],
    [
      'ends with the payment',
      [trial, draft, paid, paid],
      ['trial-started', null, 'trial-paid', null],
      499,
    ],
    ['is no news after free time for a payer', [{}, trial, draft], ['started', null, null], 499],
  ])('%s', (_name, reads, expected, monthlyAmount) => {
    const { subscription, news } = seen(...reads);
    expect(news).toEqual(expected);
    expect(recordOf({ subscriptions: [subscription], gift: null }, day(30))).toMatchObject({
      tier: 'pro',
      monthlyAmount,
    });
  });
});
