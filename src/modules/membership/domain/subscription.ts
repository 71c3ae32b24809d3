import { after, DAY } from '../../../kernel/clock';
import type { Realm, ReportedItem, SubscriptionReport } from './billing-gateway';

export const GRACE_PERIOD = 7 * DAY;

/** Our copy of a Stripe subscription, with the few facts that only its history can tell. */
export class Subscription {
  status = 'incomplete';
  priceId!: string;
  interval: string | null = null;
  monthlyAmount: number | null = null;
  currency!: string;
  startedAt!: Date;
  periodEnd!: Date;
  cancelAt: Date | null = null;
  collectionPaused = false;
  /** The period advances even when nothing is paid, so the paid time is kept apart from it. */
  paidUntil: Date | null = null;
  pastDueSince: Date | null = null;
  hasGivenPro = false;
  /** Whether it has ever been to one of our prices. */
  wasOurs = false;

  constructor(
    public id: string,
    public userId: string,
    public realm: Realm,
  ) {}

  /** Takes over what Stripe says now. Returns what is news, which it is only the first time. */
  observe(
    report: SubscriptionReport,
    item: ReportedItem,
    now: Date,
  ): 'started' | 'payment-failed' | null {
    this.status = report.status;
    this.priceId = item.priceId;
    this.interval = item.interval;
    this.monthlyAmount = item.monthlyAmount;
    this.currency = report.currency;
    this.startedAt = report.startedAt;
    this.periodEnd = item.periodEnd;
    this.cancelAt = report.cancelAt;
    this.collectionPaused = report.collectionPaused;
    this.paidUntil = this.paidTime(report, item);

    if (this.isInGoodStanding()) {
      this.pastDueSince = null;
      if (this.hasGivenPro) return null;
      this.hasGivenPro = true;
      return 'started';
    }
    if (this.status !== 'past_due' || this.pastDueSince) return null;
    this.pastDueSince = now;
    return 'payment-failed';
  }

  /**
   * Stripe no longer lists it, as happens under another account's key. A mistake there must not
   * lock anyone out at once, and must not give Pro for ever.
   */
  observeMissing(): void {
    this.cancelAt ??= this.periodEnd;
  }

  hasEnded(): boolean {
    return this.status === 'canceled' || this.status === 'incomplete_expired';
  }

  givesPro(now: Date): boolean {
    if (!this.isInGoodStanding() && this.status !== 'past_due') return false;
    const end = this.accessEnd();
    return end === null || end > now;
  }

  /**
   * When Pro stops unless Stripe says otherwise. A subscription that renews has no such time: its
   * member stays Pro while Stripe can't be reached.
   */
  accessEnd(): Date | null {
    const ends = [this.cancelAt];
    if (this.status === 'past_due' && this.pastDueSince)
      ends.push(after(this.pastDueSince, GRACE_PERIOD));
    if (this.collectionPaused) ends.push(this.paidUntil);
    return earliest(ends);
  }

  private isInGoodStanding(): boolean {
    return this.status === 'active' || this.status === 'trialing';
  }

  private paidTime(report: SubscriptionReport, { periodStart, periodEnd }: ReportedItem): Date {
    if (report.latestInvoicePaid === null) {
      const isCollecting = this.isInGoodStanding() && !report.collectionPaused;
      return isCollecting ? periodEnd : (this.paidUntil ?? periodEnd);
    }
    if (report.latestInvoicePaid) return periodEnd;
    return this.paidUntil && this.paidUntil > periodStart ? this.paidUntil : periodStart;
  }
}

/** Whether a subscription in this status is being charged, or could be again. */
export function isLive(status: string): boolean {
  return !['canceled', 'incomplete', 'incomplete_expired'].includes(status);
}

/** The item that makes a subscription ours, if one does. */
export function mainItem(
  { items }: SubscriptionReport,
  ourPrices: Set<string>,
): ReportedItem | undefined {
  return items.find(({ priceId }) => ourPrices.has(priceId)) ?? items[0];
}

/** A subscription from before the move. Its start is no news, even if it is overdue right now. */
export function carriedOver(
  report: SubscriptionReport,
  userId: string,
  realm: Realm,
  ourPrices: Set<string>,
  now: Date,
): Subscription | null {
  const item = mainItem(report, ourPrices);
  if (!item) return null;
  const subscription = new Subscription(report.id, userId, realm);
  subscription.observe(report, item, now);
  subscription.hasGivenPro = !report.status.startsWith('incomplete');
  return subscription;
}

export function earliest(times: (Date | null)[]): Date | null {
  return times.reduce((first, time) => (time && (!first || time < first) ? time : first), null);
}
