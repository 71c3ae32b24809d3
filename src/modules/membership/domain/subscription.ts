import { after, DAY } from '../../../kernel/clock';
import type { Realm, ReportedItem, SubscriptionReport } from './billing-gateway';

export const GRACE_PERIOD = 7 * DAY;

/** How long before a trial's first charge its member is warned. */
export const TRIAL_WARNING = 3 * DAY;

/** The slowest bank debits take 14 working days. One that has not come by now is not coming. */
const LONGEST_PAYMENT = 21 * DAY;

/**
 * Why a subscription that has not ended gives no Pro: an invoice is still owed, a payment failed and
 * left no invoice to pay, the payment is disputed, or the owner or Stripe has put it on hold.
 */
export const PAUSE_REASONS = ['overdue', 'returned', 'disputed', 'on-hold'] as const;
export type PauseReason = (typeof PAUSE_REASONS)[number];

export type News =
  | 'started'
  | 'payment-failed'
  | 'first-payment-failed'
  | 'trial-started'
  | 'trial-paid'
  | null;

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
  /**
   * Stripe advances the period even when nothing is paid, so the paid time is stored separately.
   */
  paidUntil: Date | null = null;
  pastDueSince: Date | null = null;
  paymentPending = false;
  /** Stays true until an invoice is paid, so that each new attempt does not bring days of Pro. */
  paymentReturned = false;
  /** The latest invoice that was seen paid, and whether the bank has taken that money back. */
  paidInvoiceId: string | null = null;
  disputed = false;
  /** False while its first payment is still on its way. */
  hasGivenPro = false;
  /** Whether it has ever been to one of our prices. */
  wasOurs = false;
  trialEnd: Date | null = null;
  /** It began with a trial, and no charge has been seen paid. This outlasts the trial if one fails. */
  trialUnpaid = false;
  /** What the charge at the trial's end will be, where that is known. */
  firstCharge: number | null = null;
  /** The end of the trial that its member was warned of. */
  warnedOf: Date | null = null;

  constructor(
    public id: string,
    public userId: string,
    public realm: Realm,
  ) {}

  /** Updates this copy from Stripe's report. Returns what to announce, and each thing only once. */
  observe(report: SubscriptionReport, item: ReportedItem, now: Date): News {
    const awaitedFirstPayment = this.paymentPending && !this.hasGivenPro;
    const wasIncomplete = this.status === 'incomplete';
    // If Stripe can't say how a debit stands, keep what we last knew, unless the status has
    // changed.
    const keepsPayment = report.payment === 'unknown' && report.status === this.status;
    // If the key can't read invoices, we never see a failed payment made good. So forget the
    // failure when a new period starts.
    if (report.latestInvoicePaid === null && item.periodEnd > this.periodEnd) {
      this.paymentReturned = false;
      this.paidInvoiceId = null;
    }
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
    if (!keepsPayment) this.observePayment(report, this.paidUntil, now);
    const hasPaidAfterTrial = this.observeTrial(report, item);

    if (this.isInGoodStanding()) {
      this.pastDueSince = null;
      if (hasPaidAfterTrial) {
        this.hasGivenPro = true;
        return 'trial-paid';
      }
      if (this.hasGivenPro || this.paymentPending || this.paymentReturned) return null;
      this.hasGivenPro = true;
      return this.trialUnpaid ? 'trial-started' : 'started';
    }
    if (awaitedFirstPayment && wasIncomplete && this.hasEnded()) return 'first-payment-failed';
    // The grace period is for members who have paid before.
    if (awaitedFirstPayment && this.status === 'past_due') this.paymentReturned = true;
    if (this.status !== 'past_due' || this.pastDueSince) return null;
    this.pastDueSince = now;
    return 'payment-failed';
  }

  /**
   * For a subscription that Stripe no longer lists, as under another account's key. Pro lasts to
   * the end of the period, so that a wrong key neither locks members out at once nor gives Pro for
   * ever.
   */
  observeMissing(): void {
    this.cancelAt ??= this.periodEnd;
    this.paymentPending = false;
  }

  /** When its trial ends. Null unless one is running. */
  runningTrialEnd(): Date | null {
    return this.status === 'trialing' && this.trialUnpaid ? this.trialEnd : null;
  }

  /** Null unless a trial is running that will end in a charge. */
  firstChargeAt(): Date | null {
    const end = this.runningTrialEnd();
    if (!end || this.collectionPaused) return null;
    return this.cancelAt && this.cancelAt <= end ? null : end;
  }

  /** True once for each date of a first charge, as soon as that is near. */
  claimWarning(now: Date): boolean {
    const at = this.firstChargeAt();
    if (!at || at <= now || at > after(now, TRIAL_WARNING)) return false;
    if (this.warnedOf?.getTime() === at.getTime()) return false;
    this.warnedOf = at;
    return true;
  }

  /** False for what a declined card leaves behind. */
  hasBegun(): boolean {
    return this.hasGivenPro || !this.status.startsWith('incomplete');
  }

  /** It has ended, or is set to. */
  isLeaving(): boolean {
    return this.hasEnded() || this.cancelAt !== null;
  }

  hasEnded(): boolean {
    return this.status === 'canceled' || this.status === 'incomplete_expired';
  }

  /** Also true once the day of its cancellation has come, before Stripe says so. */
  isOver(now: Date): boolean {
    return this.hasEnded() || (this.cancelAt !== null && this.cancelAt <= now);
  }

  /** Null if it gives Pro, is over or has not begun. */
  pauseReason(now: Date): PauseReason | null {
    if (this.givesPro(now) || this.isOver(now) || this.status === 'incomplete') return null;
    if (this.status === 'past_due' || this.status === 'unpaid') return 'overdue';
    if (this.paymentReturned) return 'returned';
    return this.disputed ? 'disputed' : 'on-hold';
  }

  givesPro(now: Date): boolean {
    if (this.paymentReturned || this.disputed) return false;
    if (!this.isInGoodStanding() && this.status !== 'past_due') return false;
    const end = this.accessEnd();
    return end === null || end > now;
  }

  /**
   * When Pro stops unless Stripe reports otherwise. Null for a subscription that renews, so that
   * its member stays Pro while Stripe can't be reached.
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

  /** Returns whether this report is the first to show money paid after a trial. */
  private observeTrial(report: SubscriptionReport, item: ReportedItem): boolean {
    const { status, trialEnd, latestInvoicePaid } = report;
    const isTrialing = status === 'trialing';
    this.trialEnd = trialEnd ?? (isTrialing ? item.periodEnd : null);
    this.firstCharge = isTrialing ? item.nextAmount : null;
    // Free time that the owner adds to a paid subscription is also `trialing`, but is no first
    // trial. And the site may first see a subscription only after its trial.
    if (!this.hasGivenPro) {
      const followsTrial = !!trialEnd && item.periodStart <= trialEnd;
      this.trialUnpaid ||= isTrialing || (followsTrial && latestInvoicePaid === false);
    }
    // Stripe says `active` as the trial ends, about an hour before it tries the card.
    const isPaid = this.trialUnpaid && status === 'active' && latestInvoicePaid !== false;
    if (isPaid) this.trialUnpaid = false;
    return isPaid;
  }

  private observePayment(report: SubscriptionReport, paidUntil: Date, now: Date): void {
    const isPending = report.payment === 'pending' && !this.hasEnded();
    const isTooLate =
      isPending && this.isInGoodStanding() && after(paidUntil, LONGEST_PAYMENT) < now;
    const isCovered = report.latestInvoiceIsChange && paidUntil > now;
    this.paymentPending = isPending && !isTooLate;
    if (isTooLate || (report.payment === 'returned' && !isCovered)) this.paymentReturned = true;
    if (report.latestInvoicePaid) {
      this.paymentReturned = false;
      this.paidInvoiceId = report.latestInvoiceId;
    }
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

/**
 * A subscription that began before the move. Its start is not announced, even if it is overdue now.
 */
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
