import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Stripe from 'stripe';
import { type Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { CheckoutTax, StripeConfig } from '../../../platform/config/config';
import {
  BillingGateway,
  billingNotSetUp,
  type BillingSetup,
  type CheckoutRequest,
  type Customer,
  type DisputeReport,
  type EventSubject,
  type ListedPrice,
  type OpenCheckout,
  type Price,
  type Realm,
  type SubscriptionReport,
} from '../domain/billing-gateway';
import { checkoutParams, toOpenCheckout } from './stripe-checkout';
import { isRefusal, unlessMissing, unlessRefused } from './stripe-errors';
import { subjectOfEvent, subjectOfObject } from './stripe-events';
import { idOf, toDisputeReport } from './stripe-reports';
import { readSubscriptions } from './stripe-subscriptions';

export type StripeConnection = Omit<StripeConfig, 'isLive'> & { realm: Realm };

// The SDK does not retry a plain 429.
const RATE_LIMIT_WAITS = [250, 500, 1000, 2000, 4000];

export class StripeGateway extends BillingGateway {
  readonly setup: BillingSetup | null;
  private readonly stripe: Stripe | null;

  constructor(
    private readonly connection: StripeConnection | null,
    private readonly tax: CheckoutTax,
    private readonly clock: Clock,
  ) {
    super();
    this.stripe = connection && stripeClient(connection);
    this.setup = connection && {
      realm: connection.realm,
      priceIds: { month: connection.priceId, year: connection.yearlyPriceId },
    };
  }

  price(id: string): Promise<Price> {
    return this.call(async (stripe) => {
      const { unit_amount: amount, currency } = await stripe.prices.retrieve(id);
      if (amount === null) throw new Error(`The price ${id} has no fixed amount`);
      return { amount, currency };
    });
  }

  async recurringPrice(id: string): Promise<ListedPrice | null> {
    // The SDK throws for an id that would climb the request's path.
    if (id.split('/').some((part) => part === '.' || part === '..')) return null;
    const price = await this.call((stripe) => unlessMissing(stripe.prices.retrieve(id)));
    return price?.recurring ? { id, amount: price.unit_amount, currency: price.currency } : null;
  }

  async *customers(): AsyncIterable<{ id: string; email: string | null }> {
    // Page by page, so that a 429 repeats one page and not the whole list.
    let last: string | undefined;
    do {
      const params = { limit: 100, starting_after: last };
      const page = await this.call((stripe) => stripe.customers.list(params));
      yield* page.data;
      last = page.has_more ? page.data.at(-1)?.id : undefined;
    } while (last);
  }

  createCustomer(customer: Customer, replacing: string | null): Promise<string> {
    // The idempotency key prevents a second customer after a timeout. Stripe also repeats a failure
    // for the same key, so the key changes every ten minutes.
    const slot = Math.floor(this.clock.now().getTime() / (10 * MINUTE));
    const idempotencyKey = createHash('sha256')
      .update(JSON.stringify([customer, replacing, slot]))
      .digest('hex');
    const { userId, email, name } = customer;
    return this.call(async (stripe) => {
      const { id } = await stripe.customers.create(
        { email, name, metadata: { userId } },
        { idempotencyKey },
      );
      return id;
    });
  }

  async updateCustomer(id: string, { email, name }: Customer): Promise<void> {
    await this.call((stripe) => unlessMissing(stripe.customers.update(id, { email, name })));
  }

  subscriptionsOf(customer: string): Promise<SubscriptionReport[]> {
    return this.call((stripe) => readSubscriptions(stripe, customer, this.clock.now()));
  }

  async cancelSubscription(id: string): Promise<void> {
    await this.call((stripe) => unlessMissing(stripe.subscriptions.cancel(id)));
  }

  createCheckout(request: CheckoutRequest): Promise<OpenCheckout | null> {
    return this.call(async (stripe) => {
      const creating = stripe.checkout.sessions.create(checkoutParams(request, this.tax));
      return toOpenCheckout(await unlessMissing(creating, 'customer'));
    });
  }

  openCheckout(id: string): Promise<OpenCheckout | null> {
    return this.call(async (stripe) =>
      toOpenCheckout(await unlessMissing(stripe.checkout.sessions.retrieve(id))),
    );
  }

  async subscriptionFromCheckout(id: string): Promise<string | null> {
    const session = await this.call((stripe) =>
      unlessMissing(stripe.checkout.sessions.retrieve(id)),
    );
    return session?.status === 'complete' ? idOf(session.subscription) : null;
  }

  async expireCheckout(id: string): Promise<void> {
    try {
      await this.call((stripe) => stripe.checkout.sessions.expire(id));
    } catch (error) {
      if (await this.openCheckout(id)) throw error;
    }
  }

  portalUrl(customer: string, returnUrl: string): Promise<string | null> {
    return this.call(async (stripe) => {
      const creating = stripe.billingPortal.sessions.create({ customer, return_url: returnUrl });
      return (await unlessMissing(creating, 'customer'))?.url ?? null;
    });
  }

  async dispute(id: string): Promise<DisputeReport | null> {
    const dispute = await this.call((stripe) => unlessMissing(stripe.disputes.retrieve(id)));
    return dispute && toDisputeReport(dispute);
  }

  async disputesSince(time: Date): Promise<DisputeReport[]> {
    const params = { created: { gte: Math.floor(time.getTime() / SECOND) }, limit: 100 };
    const disputes = await this.call((stripe) =>
      unlessRefused(stripe.disputes.list(params).autoPagingToArray({ limit: 10_000 })),
    );
    return (disputes ?? []).map(toDisputeReport);
  }

  async invoicePaidBy(paymentId: string): Promise<{ id: string; customerId: string } | null> {
    const { data } = await this.call((stripe) =>
      stripe.invoicePayments.list({
        payment: { type: 'payment_intent', payment_intent: paymentId },
        expand: ['data.invoice'],
      }),
    );
    const invoice = data[0]?.invoice;
    if (typeof invoice !== 'object' || invoice.deleted) return null;
    const customerId = invoice.parent?.subscription_details && idOf(invoice.customer);
    return customerId ? { id: invoice.id, customerId } : null;
  }

  subjectOfEvent(body: Buffer, signature: string): EventSubject | null {
    return subjectOfEvent(body, signature, this.connection?.webhookSecret ?? null);
  }

  async subjectAt(path: string): Promise<EventSubject | null> {
    return subjectOfObject(
      await this.call<unknown>((stripe) => unlessMissing(stripe.rawRequest('GET', path))),
    );
  }

  private async call<T>(request: (stripe: Stripe) => Promise<T>): Promise<T> {
    if (!this.stripe) throw billingNotSetUp();
    for (let attempt = 0; ; attempt += 1) {
      try {
        return await request(this.stripe);
      } catch (cause) {
        const wait = RATE_LIMIT_WAITS[attempt];
        if (!(cause instanceof Stripe.errors.StripeRateLimitError) || wait === undefined)
          throw failure(cause);
        await sleep(wait * (1 + Math.random() / 2));
      }
    }
  }
}

export function stripeClient(
  { secretKey, apiUrl }: Omit<StripeConnection, 'realm'>,
  timeout = 6 * SECOND,
): Stripe {
  const url = apiUrl ? new URL(apiUrl) : null;
  const secure = url?.protocol === 'https:';
  return new Stripe(secretKey, {
    timeout,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(url && {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: url.port || (secure ? 443 : 80),
      protocol: secure ? 'https' : 'http',
    }),
  });
}

function failure(cause: unknown): AppError {
  const isRefused = isRefusal(cause) || cause instanceof Stripe.errors.StripeAuthenticationError;
  return new AppError(
    'billing_unavailable',
    isRefused
      ? "The payment provider refused this site's request, which the site's owner has to put right."
      : 'The payment provider could not be reached. Please try again in a minute.',
    { cause },
  );
}
