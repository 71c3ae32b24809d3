import { percentage } from './rates';
import { RevenueEstimator, type Standing } from './revenue';

const estimator = new RevenueEstimator(['live']);
const standing = (changes: Partial<Standing> = {}): Standing => ({
  tier: 'pro',
  status: 'active',
  realm: 'live',
  subscriptionTier: 'Basic',
  monthlyAmount: 499,
  currency: 'usd',
  ...changes,
});
const usd = (amount: number) => ({ currency: 'usd', amount });
const unknown = { monthlyAmount: null };
const canceled = standing({ tier: 'free', status: 'canceled', monthlyAmount: 0 });

test.each<[string, Partial<Standing>, object | null]>([
  ['a known amount, not its tier', { monthlyAmount: 249 }, usd(249)],
  ['an amount in its own currency', { currency: 'eur' }, { currency: 'eur', amount: 499 }],
  ['a full discount as nothing', { monthlyAmount: 0 }, null],
  ['a late payer who is still Pro', { status: 'past_due' }, usd(499)],
  ['Basic by the table', unknown, usd(499)],
  ['Premium by the table', { ...unknown, subscriptionTier: 'Premium' }, usd(999)],
  ['Enterprise by the table', { ...unknown, subscriptionTier: 'Enterprise' }, usd(1999)],
  ['the table in dollars', { ...unknown, currency: 'jpy' }, usd(499)],
  ['an unknown tier as nothing', { ...unknown, subscriptionTier: 'constructor' }, null],
  ['no tier as nothing', { ...unknown, subscriptionTier: null }, null],
  ['a trial as nothing', { status: 'trialing', monthlyAmount: 0 }, null],
  ['a trial of unknown price as nothing', { ...unknown, status: 'trialing' }, null],
  ['a gift as nothing', { ...unknown, status: 'gift', realm: null }, null],
  ['a realm that does not count as nothing', { realm: 'sandbox' }, null],
  ['a Free member as nothing', { tier: 'free', status: 'past_due' }, null],
])('monthly revenue counts %s', (_, changes, expected) => {
  expect(estimator.monthly(standing(changes))).toEqual(expected);
});

test('currencies are never added together, and twelfths add up to whole prices', () => {
  const totals = estimator.totals([
    { standing: standing({ monthlyAmount: 4900 / 12 }), members: 12 },
    { standing: standing({ currency: 'eur' }), members: 2 },
    { standing: standing(), members: 1 },
    { standing: canceled, members: 5 },
  ]);
  expect(totals).toEqual([{ currency: 'eur', amount: 998 }, usd(5399)]);
});

describe("a month's revenue", () => {
  const change = (period, from, to, members, subscribedAtStart = 0) => {
    return { period, from, to, members, subscribedAtStart };
  };
  const changes = [
    change(0, null, standing(), 7),
    change(0, null, standing({ currency: 'eur' }), 1),
    change(1, null, standing(), 2),
    change(1, standing(), canceled, 3, 2),
    change(1, standing(), standing({ monthlyAmount: 249 }), 1, 1),
    change(1, standing(), standing({ status: 'past_due' }), 1, 1),
  ];

  test('loses leavers and discounts, and churn counts only those who were there at its start', () => {
    expect(estimator.history(changes, 1, 'usd').at(-1)).toEqual({
      revenue: 5 * 499 + 249,
      new: 998,
      lost: 3 * 499 + 250,
      net: -749,
      subscribersAtStart: 8,
      subscribersLost: 2,
      churnRate: 25,
    });
  });

  test('carries over when nothing happens', () => {
    const quiet = { revenue: 2744, new: 0, lost: 0, net: 0, subscribersAtStart: 7, churnRate: 0 };
    expect(estimator.history(changes, 2, 'usd').at(-1)).toMatchObject(quiet);
  });

  test('has no churn rate without subscribers', () => {
    expect(estimator.history([], 1, 'usd').at(-1)).toMatchObject({ revenue: 0, churnRate: null });
  });
});

test.each([
  [1, 3, 33.3],
  [2, 3, 66.7],
  [1, 2000, 0.1],
  [-1, 4, -25],
  [0, 5, 0],
  [3, 0, null],
])('%i of %i is %p percent', (part, base, expected) => {
  expect(percentage(part, base)).toBe(expected);
});
