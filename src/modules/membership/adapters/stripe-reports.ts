import type Stripe from 'stripe';
import { SECOND } from '../../../kernel/clock';
import type { DisputeReport, ReportedItem, SubscriptionReport } from '../domain/billing-gateway';
import { answerOf } from '../domain/cancellation';

/** What `toReport` needs expanded to know the paid time and the amount after discounts. */
export const EXPANDED = ['data.latest_invoice', 'data.discounts.source.coupon', 'data.customer'];

const MONTHS_IN: Partial<Record<string, number>> = {
  day: 12 / 365,
  week: 12 / 52,
  month: 1,
  year: 12,
};

function toDate(seconds: number): Date {
  return new Date(seconds * SECOND);
}

export function idOf(object: string | { id: string } | null): string | null {
  return typeof object === 'string' ? object : (object?.id ?? null);
}

/** The customer's discount, which applies to a subscription that has none of its own. */
export function inheritedDiscount({
  customer,
  discounts,
}: Stripe.Subscription): Stripe.Discount | null {
  if (discounts.length > 0 || typeof customer !== 'object' || customer.deleted) return null;
  return customer.discount ?? null;
}

export function toReport(subscription: Stripe.Subscription, now: Date): SubscriptionReport {
  const inherited = inheritedDiscount(subscription);
  const discounts = inherited ? [inherited] : subscription.discounts;
  // Stripe takes an item's own discounts off first.
  const items = subscription.items.data.map((item) =>
    toItem(item, [...item.discounts, ...discounts], now),
  );
  const invoice =
    typeof subscription.latest_invoice === 'string' ? null : subscription.latest_invoice;
  // The portal sets only cancel_at; older billing modes set only cancel_at_period_end.
  const atPeriodEnd = subscription.cancel_at_period_end ? items[0]?.periodEnd : null;
  const cancelAt = subscription.cancel_at ? toDate(subscription.cancel_at) : (atPeriodEnd ?? null);
  const details = subscription.cancellation_details;
  return {
    id: subscription.id,
    status: subscription.status,
    items,
    currency: subscription.currency,
    startedAt: toDate(subscription.created),
    cancelAt,
    isCanceledOnRequest: details?.reason
      ? details.reason === 'cancellation_requested' &&
        (cancelAt !== null || subscription.status === 'canceled')
      : cancelAt !== null,
    cancellationAnswer: answerOf(
      details?.feedback ?? idOf(details?.feedback_option ?? null),
      details?.comment,
    ),
    trialEnd: subscription.trial_end ? toDate(subscription.trial_end) : null,
    collectionPaused: Boolean(subscription.pause_collection),
    latestInvoicePaid: invoice ? invoice.status === 'paid' : null,
    latestInvoiceId: invoice?.id ?? null,
    latestInvoiceIsChange: invoice?.billing_reason === 'subscription_update',
    payment: invoice ? paymentOf(subscription, invoice) : null,
  };
}

function paymentOf(
  subscription: Stripe.Subscription,
  { status, attempt_count: attempts, billing_reason: reason }: Stripe.Invoice,
): SubscriptionReport['payment'] {
  if (subscription.status !== 'active') return null;
  // An invoice that is sent to be paid by hand stays open with no payment on its way.
  if (status === 'open')
    return subscription.collection_method === 'send_invoice' ? null : 'pending';
  // An invoice can be voided without any attempt to charge, as when the owner pauses collection.
  // That is not a failed payment.
  const wasTried = attempts > 0 || reason === 'subscription_create';
  return wasTried && (status === 'void' || status === 'uncollectible') ? 'returned' : null;
}

export function toDisputeReport(dispute: Stripe.Dispute): DisputeReport {
  const { id, status, reason, amount, currency } = dispute;
  const dueBy = status.endsWith('needs_response') && dispute.evidence_details.due_by;
  return {
    id,
    status,
    reason,
    amount,
    currency,
    openedAt: toDate(dispute.created),
    answerBy: dueBy ? toDate(dueBy) : null,
    paymentId: idOf(dispute.payment_intent),
  };
}

type Discounts = (string | Stripe.Discount)[];

/** The coupons that have not run out by then. Null if Stripe gave only an id for any of them. */
function couponsAt(discounts: Discounts, time: Date): Stripe.Coupon[] | null {
  const coupons: Stripe.Coupon[] = [];
  for (const discount of discounts) {
    if (typeof discount === 'string') return null;
    if (discount.end && toDate(discount.end) <= time) continue;
    const { coupon } = discount.source;
    if (!coupon || typeof coupon === 'string') return null;
    coupons.push(coupon);
  }
  return coupons;
}

function periodAmount(
  { price, quantity }: Stripe.SubscriptionItem,
  coupons: Stripe.Coupon[] | null | undefined,
): number | null {
  if (!coupons || price.unit_amount === null) return null;
  return coupons.reduce(
    (amount, coupon) =>
      Math.max(
        0,
        amount - Math.round((amount * (coupon.percent_off ?? 0)) / 100) - (coupon.amount_off ?? 0),
      ),
    price.unit_amount * (quantity ?? 1),
  );
}

function toItem(item: Stripe.SubscriptionItem, discounts: Discounts, now: Date): ReportedItem {
  const { id, recurring } = item.price;
  const months = recurring ? (MONTHS_IN[recurring.interval] ?? 0) * recurring.interval_count : 0;
  const periodEnd = toDate(item.current_period_end);
  const lasting = couponsAt(discounts, now)?.filter(({ duration }) => duration !== 'once');
  const perPeriod = periodAmount(item, lasting);
  return {
    priceId: id,
    interval: recurring?.interval ?? null,
    monthlyAmount: perPeriod !== null && months > 0 ? perPeriod / months : null,
    nextAmount: periodAmount(item, couponsAt(discounts, periodEnd)),
    periodStart: toDate(item.current_period_start),
    periodEnd,
  };
}
