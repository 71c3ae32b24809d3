import type { Tier } from '../../../kernel/viewer';
import type { Realm } from './billing-gateway';
import { type ImportedPeriod, isRunning } from './imported-period';
import { earliest, type PauseReason, type Subscription } from './subscription';

export const SOURCES = ['subscription', 'import', 'gift'] as const;

export interface Gift {
  givenAt: Date;
  /** Null for a gift without end. */
  endsAt: Date | null;
}

/** A member's tier, where it comes from and when it ends. */
export interface ProAccess {
  tier: Tier;
  subscriptionTier: string | null;
  /** When Pro renews or ends. */
  subscriptionEnd: Date | null;
  source: (typeof SOURCES)[number] | null;
  renews: boolean;
  interval: string | null;
  paymentFailed: boolean;
  /** Present while a payment, such as a bank debit, is on its way. */
  paymentPending?: true;
  /** Present for a Free member whose subscription has not ended. */
  pausedBecause?: PauseReason;
}

/** One entry of a member's tier history. */
export interface TierRecord {
  tier: Tier;
  /** See `statusOf`. Without a subscription it is `import`, `gift` or `none`. */
  status: string;
  realm: Realm | null;
  /** In minor units. Null where a paying subscription's amount is not known. */
  monthlyAmount: number | null;
  currency: string | null;
  /** The tier of an imported period, which has no amount to report revenue from. */
  tierName: string | null;
  lapsesAt: Date | null;
}

/** What a member has that could make them Pro. */
export interface ProSources {
  /** Only those to our prices, in a realm that counts, newest first. */
  subscriptions: Subscription[];
  imported: ImportedPeriod | null;
  gift: Gift | null;
}

export const NO_PRO_SOURCES: ProSources = { subscriptions: [], imported: null, gift: null };

/** Live payments always count. Test and sandbox payments count only while that mode is in use. */
export function realmsThatCount(current: Realm | null): Realm[] {
  return current && current !== 'live' ? ['live', current] : ['live'];
}

function lastsUntil(end: Date | null): number {
  return end?.getTime() ?? Number.MAX_SAFE_INTEGER;
}

/** Only the sources that give Pro now, with the longest-lasting subscription first. */
function entitlements({ subscriptions, imported, gift }: ProSources, now: Date): ProSources {
  return {
    subscriptions: subscriptions
      .filter((subscription) => subscription.givesPro(now))
      .sort((a, b) => lastsUntil(b.accessEnd()) - lastsUntil(a.accessEnd())),
    imported: isRunning(imported, now) ? imported : null,
    gift: gift && lastsUntil(gift.endsAt) > now.getTime() ? gift : null,
  };
}

/** The newest subscription that has not ended but gives no Pro, with the reason. */
export function pauseOf(
  { subscriptions }: ProSources,
  now: Date,
): { subscriptionId: string; reason: PauseReason } | null {
  for (const subscription of subscriptions) {
    const reason = subscription.pauseReason(now);
    if (reason) return { subscriptionId: subscription.id, reason };
  }
  return null;
}

/** The one rule for who is Pro. */
export function proAccessOf(sources: ProSources, now: Date): ProAccess {
  const access = longestAccessOf(sources, now);
  if (sources.subscriptions.some(({ paymentPending }) => paymentPending))
    access.paymentPending = true;
  const pause = access.tier === 'free' && pauseOf(sources, now);
  if (pause) access.pausedBecause = pause.reason;
  return access;
}

/** The time in milliseconds before which `proAccessOf` says Pro. It is 0 if it never does. */
export function proUntil(sources: ProSources): number {
  return Math.max(0, ...endsOf(entitlements(sources, new Date(0))).map(lastsUntil));
}

/** Null stands for a source without end. */
function endsOf({ subscriptions, imported, gift }: ProSources): (Date | null)[] {
  const periods = [imported, gift].flatMap((it) => (it ? [it.endsAt] : []));
  return [...subscriptions.map((it) => it.accessEnd()), ...periods];
}

function longestAccessOf(sources: ProSources, now: Date): ProAccess {
  const {
    subscriptions: [best],
    imported,
    gift,
  } = entitlements(sources, now);
  const outlasts = (end: Date | null, other: { endsAt: Date | null } | null): boolean =>
    !other || lastsUntil(end) >= lastsUntil(other.endsAt);
  if (best && outlasts(best.accessEnd(), imported) && outlasts(best.accessEnd(), gift)) {
    const end = best.accessEnd();
    // A subscription that is set to end in some later period still renews until then.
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
  const latestPause = sources.subscriptions[0]?.pauseReason(now);
  const paymentFailed =
    !gift &&
    (latestPause === 'overdue' || latestPause === 'returned' || best?.status === 'past_due');
  if (imported && outlasts(imported.endsAt, gift)) {
    return {
      tier: 'pro',
      subscriptionTier: imported.tierName,
      subscriptionEnd: imported.endsAt,
      source: 'import',
      renews: false,
      interval: null,
      paymentFailed,
    };
  }
  return {
    tier: gift ? 'pro' : 'free',
    subscriptionTier: gift && 'Gift',
    subscriptionEnd: gift?.endsAt ?? null,
    source: gift && 'gift',
    renews: false,
    interval: null,
    paymentFailed,
  };
}

/** Two subscriptions that will both be charged again. */
export function paysTwice(sources: ProSources, now: Date): boolean {
  return entitlements(sources, now).subscriptions.filter(({ cancelAt }) => !cancelAt).length > 1;
}

/** Stripe's status, unless that says "active" of a subscription that has not been paid for. */
function statusOf(subscription: Subscription): string {
  const { status, paymentReturned, disputed, paymentPending, hasGivenPro, trialUnpaid } =
    subscription;
  if (status !== 'active') return status;
  if (paymentReturned) return 'payment_returned';
  if (disputed) return 'disputed';
  if (paymentPending && (!hasGivenPro || trialUnpaid)) return 'payment_pending';
  return trialUnpaid ? 'trialing' : status;
}

export function recordOf(sources: ProSources, now: Date): TierRecord {
  const entitling = entitlements(sources, now);
  const { subscriptions, imported, gift } = entitling;
  const lapsesAt = earliest(endsOf(entitling));
  // An imported period counts as live revenue. If there is also a subscription, it is the same
  // money, and the subscription is used because it has an amount.
  if (imported && subscriptions.length === 0) {
    const worth = { monthlyAmount: null, currency: null, tierName: imported.tierName };
    return { tier: 'pro', status: 'import', realm: 'live', ...worth, lapsesAt };
  }
  const described = subscriptions[0] ?? (gift ? undefined : sources.subscriptions[0]);
  const amounts = subscriptions
    .filter((it) => !['trialing', 'payment_pending'].includes(statusOf(it)) && !it.collectionPaused)
    .filter(({ trialUnpaid }) => !trialUnpaid)
    .map(({ monthlyAmount }) => monthlyAmount);
  return {
    tier: proAccessOf(sources, now).tier,
    status: described ? statusOf(described) : gift ? 'gift' : 'none',
    realm: described?.realm ?? null,
    monthlyAmount: amounts.reduce<number | null>(
      (sum, amount) => (sum === null || amount === null ? null : sum + amount),
      0,
    ),
    currency: described?.currency ?? null,
    tierName: null,
    lapsesAt,
  };
}

export function isSameRecord(a: TierRecord, b: TierRecord): boolean {
  return (
    a.tier === b.tier &&
    a.status === b.status &&
    a.realm === b.realm &&
    a.monthlyAmount === b.monthlyAmount &&
    a.currency === b.currency &&
    a.tierName === b.tierName
  );
}

export const NO_RECORD: TierRecord = recordOf(NO_PRO_SOURCES, new Date(0));
