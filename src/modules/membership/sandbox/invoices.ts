import type { Ledger } from './ledger';
import { type Invoice, itemOf, type Subscription } from './objects';
import { amountAfter } from './prices';

type Outcome = 'paid' | 'failed' | 'void';

/** Bills the current period. */
export function bill(
  ledger: Ledger,
  subscription: Subscription,
  reason: Invoice['billing_reason'],
  outcome: Outcome,
): void {
  const { price, current_period_start: start } = itemOf(subscription);
  const discounts = subscription.discounts.filter(({ end }) => end === null || end > start);
  const total =
    subscription.status === 'trialing' ? 0 : amountAfter(price, discounts[0]?.source.coupon);
  subscription.discounts = discounts.filter(({ source }) => source.coupon.duration !== 'once');
  subscription.latest_invoice = {
    ...ledger.stamp('in'),
    object: 'invoice',
    customer: subscription.customer,
    parent: {
      type: 'subscription_details',
      quote_details: null,
      subscription_details: { subscription: subscription.id, metadata: subscription.metadata },
    },
    status: outcome === 'failed' ? 'open' : outcome,
    billing_reason: reason,
    currency: price.currency,
    total,
    amount_due: total,
    amount_paid: outcome === 'paid' ? total : 0,
  };
}

/** Tells how the attempt to collect the latest invoice went. */
export function announceInvoice(ledger: Ledger, { latest_invoice: invoice }: Subscription): void {
  if (invoice?.status === 'paid') ledger.emit('invoice.paid', invoice);
  if (invoice?.status === 'open') ledger.emit('invoice.payment_failed', invoice);
}
