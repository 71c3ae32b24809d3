import type Stripe from 'stripe';
import { SECOND } from '../../../kernel/clock';
import type { ReportedItem, SubscriptionReport } from '../domain/billing-gateway';

/** What `toReport` needs expanded to know the paid time and the amount after discounts. */
export const EXPANDED = ['data.latest_invoice', 'data.discounts.source.coupon'];

const MONTHS_IN: Partial<Record<string, number>> = {
  day: 12 / 365,
  week: 12 / 52,
  month: 1,
  year: 12,
};

function toDate(seconds: number): Date {
  return new Date(seconds * SECOND);
}

export function toReport(subscription: Stripe.Subscription, now: Date): SubscriptionReport {
  const coupons = lastingCoupons(subscription, now);
  const items = subscription.items.data.map((item) => toItem(item, coupons));
  const invoice = subscription.latest_invoice;
  // The portal sets only cancel_at; older billing modes set only cancel_at_period_end.
  const atPeriodEnd = subscription.cancel_at_period_end ? items[0]?.periodEnd : null;
  return {
    id: subscription.id,
    status: subscription.status,
    items,
    currency: subscription.currency,
    startedAt: toDate(subscription.created),
    cancelAt: subscription.cancel_at ? toDate(subscription.cancel_at) : (atPeriodEnd ?? null),
    collectionPaused: Boolean(subscription.pause_collection),
    latestInvoicePaid: invoice && typeof invoice === 'object' ? invoice.status === 'paid' : null,
  };
}

/**
 * A coupon for one invoice says nothing about what the member pays each month. Null if Stripe gave
 * only the id of one.
 */
function lastingCoupons({ discounts }: Stripe.Subscription, now: Date): Stripe.Coupon[] | null {
  const coupons: Stripe.Coupon[] = [];
  for (const discount of discounts) {
    if (typeof discount === 'string') return null;
    if (discount.end && toDate(discount.end) <= now) continue;
    const { coupon } = discount.source;
    if (!coupon || typeof coupon === 'string') return null;
    if (coupon.duration !== 'once') coupons.push(coupon);
  }
  return coupons;
}

function toItem(item: Stripe.SubscriptionItem, coupons: Stripe.Coupon[] | null): ReportedItem {
  const { id, recurring, unit_amount: unitAmount } = item.price;
  const months = recurring ? (MONTHS_IN[recurring.interval] ?? 0) * recurring.interval_count : 0;
  const perPeriod = (coupons ?? []).reduce(
    (amount, coupon) =>
      Math.max(
        0,
        amount - Math.round((amount * (coupon.percent_off ?? 0)) / 100) - (coupon.amount_off ?? 0),
      ),
    (unitAmount ?? 0) * (item.quantity ?? 1),
  );
  return {
    priceId: id,
    interval: recurring?.interval ?? null,
    monthlyAmount: coupons && unitAmount !== null && months > 0 ? perPeriod / months : null,
    periodStart: toDate(item.current_period_start),
    periodEnd: toDate(item.current_period_end),
  };
}
