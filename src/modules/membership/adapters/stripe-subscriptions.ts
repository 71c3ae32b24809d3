import Stripe from 'stripe';
import type { SubscriptionReport } from '../domain/billing-gateway';
import { isLive } from '../domain/subscription';
import { isRefusal, unlessMissing, unlessRefused } from './stripe-errors';
import { EXPANDED, idOf, inheritedDiscount, toReport } from './stripe-reports';

/**
 * All of a customer's subscriptions. If a restricted key may not read their details, they are read
 * without, so that nobody loses Pro.
 */
export async function readSubscriptions(
  stripe: Stripe,
  customer: string,
  now: Date,
): Promise<SubscriptionReport[]> {
  const read = (expand?: string[]): Promise<Stripe.Subscription[] | null> => {
    const list = stripe.subscriptions.list({ customer, status: 'all', limit: 100, expand });
    return unlessMissing(list.autoPagingToArray({ limit: 10_000 }), 'customer');
  };
  const all = await read(EXPANDED).catch((error: unknown) => {
    if (isRefusal(error)) return read();
    throw error;
  });

  const reports: SubscriptionReport[] = [];
  for (const subscription of all ?? []) {
    if (isLive(subscription.status)) {
      await expandItemDiscounts(stripe, subscription);
      await expandCustomerDiscount(stripe, subscription);
    }
    const report = toReport(subscription, now);
    report.payment ??= await paymentOfDebt(stripe, report);
    reports.push(report);
  }
  return reports;
}

/**
 * Null if the request fails, so that a missing detail doesn't delay Pro. A 429 is thrown, to be
 * retried.
 */
function unlessFailed<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error: unknown) => {
    if (error instanceof Stripe.errors.StripeRateLimitError) throw error;
    return null;
  });
}

/** Stripe expands four levels at most, and from a list an item's coupon is six down. */
async function expandItemDiscounts(stripe: Stripe, { items }: Stripe.Subscription): Promise<void> {
  for (const item of items.data.filter(({ discounts }) => discounts.length > 0)) {
    const reading = stripe.subscriptionItems.retrieve(item.id, {
      expand: ['discounts.source.coupon'],
    });
    item.discounts = (await unlessFailed(reading))?.discounts ?? item.discounts;
  }
}

/** The customer's coupon is five levels down. */
async function expandCustomerDiscount(
  stripe: Stripe,
  subscription: Stripe.Subscription,
): Promise<void> {
  const id = inheritedDiscount(subscription) && idOf(subscription.customer);
  if (!id) return;
  const reading = stripe.customers.retrieve(id, { expand: ['discount.source.coupon'] });
  subscription.customer = (await unlessFailed(reading)) ?? subscription.customer;
}

/** An overdue invoice looks the same whether or not a bank debit for it is on its way. */
async function paymentOfDebt(
  stripe: Stripe,
  { status, latestInvoiceId: invoice }: SubscriptionReport,
): Promise<SubscriptionReport['payment']> {
  if (!invoice || (status !== 'past_due' && status !== 'unpaid')) return null;
  const payments = await unlessFailed(
    unlessRefused(
      stripe.invoicePayments.list({ invoice, expand: ['data.payment.payment_intent'] }),
    ).then((list) => list?.data ?? []),
  );
  if (!payments) return 'unknown';
  const isProcessing = payments.some(
    ({ payment: { payment_intent: intent } }) =>
      typeof intent === 'object' && intent.status === 'processing',
  );
  return isProcessing ? 'pending' : null;
}
