import type { Ledger } from './ledger';
import { type Discount, type Invoice, itemOf, type Subscription } from './objects';
import { amountAfter } from './prices';

/** `processing` is a bank payment on its way, and `void` an invoice that nobody tried to collect. */
export type Outcome = 'paid' | 'failed' | 'processing' | 'void';

/** What a period costs, with the item's discounts taken off first. */
export function amountOf(subscription: Subscription, ofCustomer?: Discount): number {
  const { price, discounts } = itemOf(subscription);
  const own = subscription.discounts;
  const shared = own.length === 0 && ofCustomer ? [ofCustomer] : own;
  const coupons = [...discounts, ...shared].map(({ source }) => source.coupon);
  return amountAfter(price, ...coupons);
}

export function isProcessing(ledger: Ledger, { latest_invoice: invoice }: Subscription): boolean {
  return invoice?.status === 'open' && ledger.state.debits.has(invoice.id);
}

/** Bills the current period. */
export function bill(
  ledger: Ledger,
  subscription: Subscription,
  reason: Invoice['billing_reason'],
  outcome: Outcome,
): void {
  const item = itemOf(subscription);
  const { price, current_period_start: start } = item;
  for (const holder of [item, subscription])
    holder.discounts = holder.discounts.filter(({ end }) => end === null || end > start);
  const ofCustomer = ledger.state.customers.get(subscription.customer)?.discount;
  const total = subscription.status === 'trialing' ? 0 : amountOf(subscription, ofCustomer);
  // A one-time coupon waits for the first invoice after a trial.
  if (subscription.status !== 'trialing') {
    for (const holder of [item, subscription])
      holder.discounts = holder.discounts.filter(({ source }) => source.coupon.duration !== 'once');
  }
  subscription.latest_invoice = {
    ...ledger.stamp('in'),
    object: 'invoice',
    customer: subscription.customer,
    parent: {
      type: 'subscription_details',
      quote_details: null,
      subscription_details: { subscription: subscription.id, metadata: subscription.metadata },
    },
    status: outcome === 'failed' || outcome === 'processing' ? 'open' : outcome,
    billing_reason: reason,
    currency: price.currency,
    total,
    amount_due: total,
    amount_paid: outcome === 'paid' ? total : 0,
    attempt_count: outcome === 'void' ? 0 : 1,
  };
  if (outcome === 'processing')
    ledger.state.debits.set(subscription.latest_invoice.id, { checkout: null });
}

/** Tells how the attempt to collect the latest invoice went. */
export function announceInvoice(ledger: Ledger, subscription: Subscription): void {
  if (isProcessing(ledger, subscription)) return;
  const invoice = subscription.latest_invoice;
  if (invoice?.status === 'paid') ledger.emit('invoice.paid', invoice);
  if (invoice?.status === 'open') ledger.emit('invoice.payment_failed', invoice);
}
