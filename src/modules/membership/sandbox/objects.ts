import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';

type Common = 'id' | 'object' | 'created' | 'livemode';

export type Customer = Pick<
  Stripe.Customer,
  Common | 'email' | 'name' | 'description' | 'metadata'
> & { discount?: Discount };

export interface Price extends Pick<Stripe.Price, Common | 'active' | 'currency' | 'type'> {
  product: Stripe.Product['id'];
  unit_amount: NonNullable<Stripe.Price['unit_amount']>;
  recurring: Pick<Stripe.Price.Recurring, 'interval' | 'interval_count'>;
}

export type Coupon = Pick<
  Stripe.Coupon,
  Common | 'name' | 'percent_off' | 'amount_off' | 'currency' | 'duration' | 'duration_in_months'
>;

export interface Discount extends Pick<Stripe.Discount, 'id' | 'object' | 'start' | 'end'> {
  source: Pick<Stripe.Discount.Source, 'type'> & { coupon: Coupon };
}

export type Invoice = Pick<
  Stripe.Invoice,
  | Common
  | 'customer'
  | 'parent'
  | 'status'
  | 'billing_reason'
  | 'currency'
  | 'total'
  | 'amount_due'
  | 'amount_paid'
  | 'attempt_count'
>;

export interface SubscriptionItem extends Pick<
  Stripe.SubscriptionItem,
  'id' | 'object' | 'quantity' | 'current_period_start' | 'current_period_end'
> {
  price: Price;
  discounts: Discount[];
}

/** Kept fully expanded; `presentSubscription` folds it back to ids. */
export interface Subscription extends Pick<
  Stripe.Subscription,
  | Common
  | 'status'
  | 'currency'
  | 'metadata'
  | 'start_date'
  | 'billing_cycle_anchor'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'canceled_at'
  | 'cancellation_details'
  | 'ended_at'
  | 'trial_end'
  | 'pause_collection'
> {
  customer: Customer['id'];
  items: Pick<Stripe.Subscription['items'], 'object' | 'has_more'> & { data: [SubscriptionItem] };
  discounts: Discount[];
  latest_invoice: Invoice | null;
  default_payment_method: string | null;
}

/** Its `url` is a path, which the API completes with the request's own host. */
export interface CheckoutSession extends Pick<
  Stripe.Checkout.Session,
  | Common
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'url'
  | 'cancel_url'
  | 'expires_at'
  | 'client_reference_id'
  | 'allow_promotion_codes'
  | 'metadata'
  | 'currency'
  | 'amount_total'
  | 'managed_payments'
> {
  automatic_tax: Pick<Stripe.Checkout.Session.AutomaticTax, 'enabled'>;
  customer: Customer['id'] | null;
  subscription: Subscription['id'] | null;
  success_url: NonNullable<Stripe.Checkout.Session['success_url']>;
}

/** A session, with what Stripe remembers about it but does not show. */
export interface Checkout {
  session: CheckoutSession;
  price: Price;
  subscriptionMetadata: Stripe.Metadata;
  trialDays?: number;
  declinedSubscription: Subscription['id'] | null;
}

export type PortalSession = Pick<
  Stripe.BillingPortal.Session,
  Common | 'customer' | 'return_url' | 'url'
>;

export interface Dispute extends Pick<
  Stripe.Dispute,
  Common | 'amount' | 'currency' | 'reason' | 'status'
> {
  payment_intent: string;
  evidence_details: Pick<Stripe.Dispute.EvidenceDetails, 'due_by'>;
}

/** A dispute, with the invoice that its payment was for. */
export interface Chargeback {
  dispute: Dispute;
  invoice: Invoice;
}

export type TestClock = Pick<Stripe.TestHelpers.TestClock, Common | 'frozen_time' | 'status'>;

/** What the owner has set in Stripe's dashboard. */
export interface Account {
  /** Whether a checkout that does not say uses Managed Payments. */
  managedPayments: boolean;
  productHasTaxCode: boolean;
}

export const NEW_ACCOUNT: Account = { managedPayments: true, productHasTaxCode: false };

export type WebhookEndpoint = Pick<
  Stripe.WebhookEndpoint,
  Common | 'url' | 'status' | 'enabled_events'
>;

export type SandboxEvent = Pick<Stripe.Event, Common | 'api_version' | 'type'> & {
  data: { object: object };
};

export const newId = (prefix: string): string =>
  `${prefix}_sandbox_${randomBytes(12).toString('hex')}`;

export const itemOf = (subscription: Subscription): SubscriptionItem => subscription.items.data[0];

export const hasEnded = ({ status }: Subscription): boolean =>
  status === 'canceled' || status === 'incomplete_expired';

/** Each invoice has one payment, so the id of either gives the other's. */
export const paymentIdOf = ({ id }: Invoice): string => id.replace(/^in_/, 'pi_');

export const ITEM_EXPANDABLE = ['discounts', 'discounts.source.coupon'];
export const EXPANDABLE = ['latest_invoice', ...ITEM_EXPANDABLE];

function presentDiscounts(discounts: Discount[], expand: string[]): (string | object)[] {
  return discounts.map((discount) => {
    if (expand.includes('discounts.source.coupon')) return discount;
    if (!expand.includes('discounts')) return discount.id;
    return { ...discount, source: { ...discount.source, coupon: discount.source.coupon.id } };
  });
}

export function presentCustomer({ discount, ...customer }: Customer, withCoupon = false): object {
  const expand = withCoupon ? ITEM_EXPANDABLE : ['discounts'];
  return discount ? { ...customer, discount: presentDiscounts([discount], expand)[0] } : customer;
}

export function presentItem(item: SubscriptionItem, expand: string[] = []): object {
  return { ...item, discounts: presentDiscounts(item.discounts, expand) };
}

export function presentSubscription(subscription: Subscription, expand: string[] = []): object {
  const invoice = subscription.latest_invoice;
  return {
    ...subscription,
    items: { ...subscription.items, data: [presentItem(itemOf(subscription))] },
    latest_invoice: expand.includes('latest_invoice') ? invoice : (invoice?.id ?? null),
    discounts: presentDiscounts(subscription.discounts, expand),
  };
}
