import type { Realm } from './billing-gateway';
import { earliest, type Subscription } from './subscription';

export const TIERS = ['free', 'pro'] as const;
export type Tier = (typeof TIERS)[number];

export interface Gift {
  givenAt: Date;
  /** Null for a gift without end. */
  endsAt: Date | null;
}

/** A member's tier and how it comes about. */
export interface Standing {
  tier: Tier;
  subscriptionTier: string | null;
  /** When Pro renews or ends. */
  subscriptionEnd: Date | null;
  source: 'subscription' | 'gift' | null;
  renews: boolean;
  interval: string | null;
  paymentFailed: boolean;
}

/** A standing as the history keeps it. */
export interface StandingRecord {
  tier: Tier;
  /** The subscription's status in Stripe, or `gift`, or `none`. */
  status: string;
  realm: Realm | null;
  /** In minor units. Null where a paying subscription's amount is not known. */
  monthlyAmount: number | null;
  currency: string | null;
  lapsesAt: Date | null;
}

/** What a member has that could make them Pro. */
export interface Holdings {
  /** Only those to our prices, in a realm that counts, newest first. */
  subscriptions: Subscription[];
  gift: Gift | null;
}

/** Real payments always count. Pretend ones count only while their own realm is in use. */
export function realmsThatCount(current: Realm | null): Realm[] {
  return current && current !== 'live' ? ['live', current] : ['live'];
}

function lastsUntil(end: Date | null): number {
  return end?.getTime() ?? Number.MAX_SAFE_INTEGER;
}

/** The subscriptions that give Pro now, the longest-lasting first, and the gift if it does. */
function entitlements({ subscriptions, gift }: Holdings, now: Date): Holdings {
  return {
    subscriptions: subscriptions
      .filter((subscription) => subscription.givesPro(now))
      .sort((a, b) => lastsUntil(b.accessEnd()) - lastsUntil(a.accessEnd())),
    gift: gift && lastsUntil(gift.endsAt) > now.getTime() ? gift : null,
  };
}

/** The one rule for who is Pro. */
export function standingOf(holdings: Holdings, now: Date): Standing {
  const {
    subscriptions: [best],
    gift,
  } = entitlements(holdings, now);
  if (best && (!gift || lastsUntil(best.accessEnd()) >= lastsUntil(gift.endsAt))) {
    const end = best.accessEnd();
    // An end that was set for some later period leaves renewals before it.
    const renews = best.status !== 'past_due' && (end === null || end > best.periodEnd);
    return {
      tier: 'pro',
      subscriptionTier: 'Basic',
      subscriptionEnd: renews ? best.periodEnd : end,
      source: 'subscription',
      renews,
      interval: best.interval,
      paymentFailed: best.status === 'past_due',
    };
  }
  const latestStatus = holdings.subscriptions[0]?.status;
  return {
    tier: gift ? 'pro' : 'free',
    subscriptionTier: gift && 'Gift',
    subscriptionEnd: gift?.endsAt ?? null,
    source: gift && 'gift',
    renews: false,
    interval: null,
    paymentFailed: !gift && (latestStatus === 'past_due' || latestStatus === 'unpaid'),
  };
}

/** Two subscriptions that will both be charged again. */
export function paysTwice(holdings: Holdings, now: Date): boolean {
  return entitlements(holdings, now).subscriptions.filter(({ cancelAt }) => !cancelAt).length > 1;
}

export function recordOf(holdings: Holdings, now: Date): StandingRecord {
  const { subscriptions, gift } = entitlements(holdings, now);
  const described = subscriptions[0] ?? (gift ? undefined : holdings.subscriptions[0]);
  const amounts = subscriptions
    .filter(({ status, collectionPaused }) => status !== 'trialing' && !collectionPaused)
    .map(({ monthlyAmount }) => monthlyAmount);
  return {
    tier: standingOf(holdings, now).tier,
    status: described?.status ?? (gift ? 'gift' : 'none'),
    realm: described?.realm ?? null,
    monthlyAmount: amounts.reduce<number | null>(
      (sum, amount) => (sum === null || amount === null ? null : sum + amount),
      0,
    ),
    currency: described?.currency ?? null,
    lapsesAt: earliest([...subscriptions.map((it) => it.accessEnd()), gift?.endsAt ?? null]),
  };
}

export function isSameRecord(a: StandingRecord, b: StandingRecord): boolean {
  return (
    a.tier === b.tier &&
    a.status === b.status &&
    a.realm === b.realm &&
    a.monthlyAmount === b.monthlyAmount &&
    a.currency === b.currency
  );
}

export const NO_RECORD: StandingRecord = recordOf({ subscriptions: [], gift: null }, new Date(0));
