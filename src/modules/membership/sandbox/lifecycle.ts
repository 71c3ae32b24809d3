import type Stripe from 'stripe';
import { addMonths, DAY, HOUR, periodEnd } from './calendar';
import { SandboxError } from './errors';
import { announceInvoice, bill, isProcessing, type Outcome } from './invoices';
import type { Ledger } from './ledger';
import {
  type Coupon,
  type Discount,
  hasEnded,
  itemOf,
  newId,
  presentSubscription,
  type Price,
  type Subscription,
} from './objects';

/** Stripe's test card that can be saved, and is then declined at every charge. */
export const DECLINING_CARD = 'pm_card_chargeCustomerFail';

const FIRST_PAYMENT_WINDOW = 23 * HOUR;
const OWING: readonly string[] = ['incomplete', 'past_due', 'unpaid'];
const RENEWING: readonly string[] = ['active', 'trialing', 'past_due'];

interface Terms {
  customer: string;
  price: Price;
  status: string;
  metadata?: Stripe.Metadata;
  /** Without it, a subscription that is `trialing` has one period free. */
  trialDays?: number;
}

export type Feedback = Partial<
  Pick<Stripe.Subscription.CancellationDetails, 'feedback' | 'comment'>
>;

/** What Stripe notes of a cancellation that somebody asked for. */
export const requested = (said: Feedback = {}): Stripe.Subscription.CancellationDetails => ({
  reason: 'cancellation_requested',
  feedback: said.feedback ?? null,
  feedback_option: null,
  comment: said.comment ?? null,
});

export const isRenewing = (subscription: Subscription): boolean =>
  RENEWING.includes(subscription.status);

export const owesInvoice = (subscription: Subscription): boolean =>
  subscription.latest_invoice?.status === 'open';

/** The life of a subscription. Each step emits the events Stripe would. */
export class Lifecycle {
  constructor(private readonly ledger: Ledger) {}

  /** A subscription that can still change. */
  live(id: string): Subscription {
    const subscription = this.ledger.state.subscriptions.require(id);
    if (hasEnded(subscription)) throw new SandboxError('This subscription has ended.');
    return subscription;
  }

  start(
    { customer, price, status, metadata = {}, trialDays }: Terms,
    coupon?: Coupon,
  ): Subscription {
    const now = this.ledger.nowFor(customer);
    const end = trialDays ? now + trialDays * DAY : periodEnd(price, now);
    const period = { current_period_start: now, current_period_end: end };
    const subscription: Subscription = {
      ...this.ledger.stamp('sub'),
      object: 'subscription',
      customer,
      status,
      metadata,
      currency: price.currency,
      start_date: now,
      billing_cycle_anchor: trialDays ? end : now,
      cancel_at: null,
      cancel_at_period_end: false,
      canceled_at: null,
      cancellation_details: null,
      ended_at: null,
      trial_end: status === 'trialing' ? period.current_period_end : null,
      pause_collection: null,
      items: {
        object: 'list',
        has_more: false,
        data: [
          {
            id: newId('si'),
            object: 'subscription_item',
            quantity: 1,
            price,
            discounts: [],
            ...period,
          },
        ],
      },
      discounts: this.discountsFrom(coupon),
      latest_invoice: null,
      default_payment_method: null,
    };
    if (hasEnded(subscription)) subscription.ended_at = now;
    this.ledger.state.subscriptions.set(subscription.id, subscription);
    const outcome = OWING.includes(status) ? 'failed' : 'paid';
    bill(this.ledger, subscription, 'subscription_create', outcome);
    this.announce('created', subscription);
    return subscription;
  }

  /** The first payment of a checkout, on whatever terms the buyer has chosen by then. */
  takeFirstPayment(
    subscription: Subscription,
    { status, outcome }: { status: 'active' | 'incomplete'; outcome: Outcome },
    coupon?: Coupon,
  ): void {
    subscription.status = status;
    subscription.discounts = this.discountsFrom(coupon);
    bill(this.ledger, subscription, 'subscription_create', outcome);
    this.announce('updated', subscription);
    announceInvoice(this.ledger, subscription);
  }

  update(subscription: Subscription, changes: Partial<Subscription>): void {
    Object.assign(subscription, changes);
    this.announce('updated', subscription);
  }

  cancelAtPeriodEnd(subscription: Subscription, said?: Feedback): void {
    const end = itemOf(subscription).current_period_end;
    this.update(subscription, {
      cancel_at: end,
      canceled_at: this.ledger.now(),
      cancellation_details: requested(said),
    });
  }

  /** Moves the end of a trial, as the owner can in Stripe's dashboard. */
  moveTrialEnd(subscription: Subscription, end: number): void {
    if (subscription.status !== 'trialing') throw new SandboxError('No trial is running.');
    itemOf(subscription).current_period_end = subscription.billing_cycle_anchor = end;
    subscription.cancel_at &&= end;
    this.update(subscription, { trial_end: end });
  }

  /** Does what the end of the period does, whether or not it has come. */
  closePeriod(subscription: Subscription, payment: Exclude<Outcome, 'void'>): void {
    if (!isRenewing(subscription)) {
      throw new SandboxError(`A subscription that is ${subscription.status} does not renew.`);
    }
    if (subscription.cancel_at !== null) {
      this.end(subscription);
      return;
    }
    const item = itemOf(subscription);
    const now = this.ledger.nowFor(subscription.customer);
    if (subscription.status === 'trialing' && now < item.current_period_end)
      subscription.trial_end = subscription.billing_cycle_anchor = item.current_period_end = now;
    const start = item.current_period_end;
    item.current_period_start = start;
    item.current_period_end = periodEnd(item.price, start, subscription.billing_cycle_anchor);
    const outcome = subscription.pause_collection ? 'void' : payment;
    if (outcome === 'failed') subscription.status = 'past_due';
    else if (outcome === 'paid' || subscription.status === 'trialing') {
      subscription.status = 'active';
    }
    bill(this.ledger, subscription, 'subscription_cycle', outcome);
    this.announce('updated', subscription);
    announceInvoice(this.ledger, subscription);
  }

  payInvoice(subscription: Subscription): void {
    const invoice = subscription.latest_invoice;
    if (invoice?.status !== 'open') throw new SandboxError('There is no open invoice.');
    this.ledger.state.debits.delete(invoice.id);
    invoice.status = 'paid';
    invoice.amount_paid = invoice.amount_due;
    announceInvoice(this.ledger, subscription);
    if (OWING.includes(subscription.status)) this.update(subscription, { status: 'active' });
  }

  discountItem(subscription: Subscription, coupon: Coupon): void {
    itemOf(subscription).discounts = this.discountsFrom(coupon);
    this.announce('updated', subscription);
  }

  /** It lasts for ever, whatever the coupon's duration. */
  discountCustomer(id: string, coupon: Coupon): void {
    const [discount] = this.discountsFrom({
      ...coupon,
      duration: 'forever',
      duration_in_months: null,
    });
    this.ledger.state.customers.require(id).discount = discount;
  }

  declines(paymentMethod: string | null): boolean {
    return paymentMethod !== null && this.ledger.state.cards.get(paymentMethod) === DECLINING_CARD;
  }

  /** Nothing is prorated. After a trial, another interval starts a new period, billed at once. */
  changePrice(subscription: Subscription, price: Price): void {
    const item = itemOf(subscription);
    const restarts =
      subscription.status !== 'trialing' &&
      item.price.recurring.interval !== price.recurring.interval;
    item.price = price;
    if (restarts) {
      subscription.billing_cycle_anchor = item.current_period_start = this.ledger.now();
      item.current_period_end = periodEnd(price, item.current_period_start);
      subscription.cancel_at &&= item.current_period_end;
      const payment = OWING.includes(subscription.status) ? 'failed' : 'paid';
      const outcome = subscription.pause_collection ? 'void' : payment;
      bill(this.ledger, subscription, 'subscription_update', outcome);
    }
    this.update(subscription, { currency: price.currency });
    if (restarts) announceInvoice(this.ledger, subscription);
  }

  setStatus(subscription: Subscription, status: string): void {
    const before = subscription.status;
    subscription.status = status;
    if (hasEnded(subscription)) subscription.ended_at = this.ledger.now();
    this.announce(status === 'canceled' ? 'deleted' : 'updated', subscription);
    if (before !== 'paused' && status === 'paused') this.announce('paused', subscription);
    if (before === 'paused' && status === 'active') this.announce('resumed', subscription);
  }

  end(subscription: Subscription, at: number = this.ledger.now()): void {
    if (subscription.status === 'incomplete') {
      subscription.status = 'incomplete_expired';
      if (subscription.latest_invoice) subscription.latest_invoice.status = 'void';
    } else {
      subscription.status = 'canceled';
      subscription.canceled_at ??= at;
    }
    subscription.ended_at = at;
    this.announce('deleted', subscription);
  }

  /** Applies everything that has fallen due since the last request. */
  passTime(): void {
    for (const subscription of this.ledger.state.subscriptions.values()) {
      if (hasEnded(subscription)) continue;
      const now = this.ledger.nowFor(subscription.customer);
      const deadline =
        subscription.status === 'incomplete' && !isProcessing(this.ledger, subscription)
          ? subscription.created + FIRST_PAYMENT_WINDOW
          : subscription.cancel_at;
      if (deadline !== null && deadline <= now) this.end(subscription, deadline);
      while (isRenewing(subscription) && itemOf(subscription).current_period_end <= now) {
        // A card that failed keeps failing until its invoice is paid.
        const fails =
          subscription.status === 'past_due' || this.declines(subscription.default_payment_method);
        this.closePeriod(subscription, fails ? 'failed' : 'paid');
      }
    }
  }

  private discountsFrom(coupon?: Coupon): Discount[] {
    if (!coupon) return [];
    const start = this.ledger.now();
    const end = coupon.duration_in_months ? addMonths(start, coupon.duration_in_months) : null;
    return [
      { id: newId('di'), object: 'discount', start, end, source: { type: 'coupon', coupon } },
    ];
  }

  private announce(
    what: 'created' | 'updated' | 'deleted' | 'paused' | 'resumed',
    subscription: Subscription,
  ): void {
    this.ledger.emit(`customer.subscription.${what}`, presentSubscription(subscription));
  }
}
