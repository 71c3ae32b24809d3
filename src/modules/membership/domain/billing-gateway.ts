import { AppError } from '../../../kernel/errors';
import type { CancellationAnswer } from './cancellation';
import type { Dispute } from './dispute';

/** Where a customer exists: Stripe's live mode, its test mode, or the billing sandbox. */
export type Realm = 'live' | 'test' | 'sandbox';

export const INTERVALS = ['month', 'year'] as const;
export type Interval = (typeof INTERVALS)[number];

export interface Price {
  /** In the currency's minor unit. */
  amount: number;
  currency: string;
}

/** A price whose amount may not be fixed, or not yet known. */
export interface ListedPrice {
  id: string;
  amount: number | null;
  currency: string | null;
}

export interface BillingSetup {
  realm: Realm;
  priceIds: { month: string; year: string | null };
}

export interface ReportedItem {
  priceId: string;
  interval: string | null;
  /** After discounts. Null where the price has no fixed amount, or a discount is not known. */
  monthlyAmount: number | null;
  /** What the next period will cost before tax, one-time discounts included. Null likewise. */
  nextAmount: number | null;
  periodStart: Date;
  periodEnd: Date;
}

/** A subscription as Stripe describes it right now. */
export interface SubscriptionReport {
  id: string;
  /** Stripe may add statuses. One that we don't know gives no access. */
  status: string;
  items: ReportedItem[];
  currency: string;
  startedAt: Date;
  cancelAt: Date | null;
  /** Somebody asked for it to end, now or later. False when Stripe ends it over a payment. */
  isCanceledOnRequest: boolean;
  /** What the member told Stripe's portal about why they canceled. */
  cancellationAnswer: CancellationAnswer | null;
  /** Stays set after the trial. */
  trialEnd: Date | null;
  collectionPaused: boolean;
  /** Null when Stripe did not say. */
  latestInvoicePaid: boolean | null;
  latestInvoiceId: string | null;
  /** The latest invoice is for a change of plan, so some of the period may have been paid before it. */
  latestInvoiceIsChange: boolean;
  /**
   * What the status hides about the latest payment. A bank debit takes days, during which it is
   * `pending`. If it fails it is `returned`, and Stripe still calls the subscription active. It is
   * `unknown` when Stripe failed to say whether an overdue invoice is being paid.
   */
  payment: 'pending' | 'returned' | 'unknown' | null;
}

export interface CheckoutRequest {
  customerId: string;
  userId: string;
  priceId: string;
  successUrl: string;
  cancelUrl: string;
  trialDays?: number;
}

export interface OpenCheckout {
  id: string;
  url: string;
  priceId: string | null;
  successUrl: string | null;
  trialDays: number;
}

export interface Customer {
  userId: string;
  email: string;
  name: string;
}

/** What a webhook is about. A thin event gives only the `path` under which Stripe's API has its object. */
export type EventSubject = { customerId: string } | { disputeId: string } | { path: string };

export interface DisputeReport extends Dispute {
  /** Null for a payment that can't belong to an invoice. */
  paymentId: string | null;
}

export function billingNotSetUp(): AppError {
  return new AppError('billing_not_configured', 'Billing is not set up on this site yet.');
}

/** Every call fails with `billing_not_configured` or `billing_unavailable`, and with nothing else. */
export abstract class BillingGateway {
  /** Null when billing is not set up. */
  abstract readonly setup: BillingSetup | null;

  abstract price(id: string): Promise<Price>;
  /** Null if Stripe does not know the price, or it is paid only once. */
  abstract recurringPrice(id: string): Promise<ListedPrice | null>;
  /** All of them, newest first. */
  abstract customers(): AsyncIterable<{ id: string; email: string | null }>;
  /** `replacing` is the member's earlier customer, which Stripe no longer knows. */
  abstract createCustomer(customer: Customer, replacing: string | null): Promise<string>;
  abstract updateCustomer(id: string, customer: Customer): Promise<void>;
  /** In every status. Empty for a customer that Stripe does not know. */
  abstract subscriptionsOf(customerId: string): Promise<SubscriptionReport[]>;
  abstract cancelSubscription(id: string): Promise<void>;
  /** Null if Stripe does not know the customer. */
  abstract createCheckout(request: CheckoutRequest): Promise<OpenCheckout | null>;
  /** Null unless it can still be paid. */
  abstract openCheckout(id: string): Promise<OpenCheckout | null>;
  /** The subscription that a checkout made, once its buyer has finished it. The money may come later. */
  abstract subscriptionFromCheckout(id: string): Promise<string | null>;
  /** Resolves once it can no longer be paid, which may be because it just was. */
  abstract expireCheckout(id: string): Promise<void>;
  /** Null if Stripe does not know the customer. */
  abstract portalUrl(customerId: string, returnUrl: string): Promise<string | null>;
  /** Null if Stripe does not know it. */
  abstract dispute(id: string): Promise<DisputeReport | null>;
  /** Empty for a key that may not read disputes. */
  abstract disputesSince(time: Date): Promise<DisputeReport[]>;
  /** The subscription's invoice that a payment was for, if it was for one. */
  abstract invoicePaidBy(paymentId: string): Promise<{ id: string; customerId: string } | null>;
  /** Throws `bad_signature`, or `malformed_json`. */
  abstract subjectOfEvent(body: Buffer, signature: string): EventSubject | null;
  /** Reads the object of a thin event. */
  abstract subjectAt(path: string): Promise<EventSubject | null>;
}

export function requireSetup({ setup }: BillingGateway): BillingSetup {
  if (!setup) throw billingNotSetUp();
  return setup;
}
