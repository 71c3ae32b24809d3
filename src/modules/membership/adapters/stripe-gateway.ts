import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Stripe from 'stripe';
import { type Clock, MINUTE, SECOND } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { StripeConfig } from '../../../platform/config/config';
import {
  BillingGateway,
  billingNotSetUp,
  type BillingSetup,
  type CheckoutRequest,
  type Customer,
  type ListedPrice,
  type OpenCheckout,
  type Price,
  type Realm,
  type SubscriptionReport,
} from '../domain/billing-gateway';
import { EXPANDED, toReport } from './stripe-reports';

export type StripeConnection = Omit<StripeConfig, 'isLive'> & { realm: Realm };

// The SDK does not retry a plain 429.
const RATE_LIMIT_WAITS = [250, 500, 1000, 2000, 4000];

export class StripeGateway extends BillingGateway {
  readonly setup: BillingSetup | null;
  private readonly stripe: Stripe | null;

  constructor(
    private readonly connection: StripeConnection | null,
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
    // The key finds a customer whose creation timed out. Stripe also replays a failure under its
    // key, so the key changes every ten minutes.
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
    return this.call(async (stripe) => {
      const read = (expand?: string[]): Promise<Stripe.Subscription[] | null> => {
        const list = stripe.subscriptions.list({ customer, status: 'all', limit: 100, expand });
        return unlessMissing(list.autoPagingToArray({ limit: 10_000 }), 'customer');
      };
      // A restricted key may be refused invoices and coupons. That must lock nobody out.
      const all = await read(EXPANDED).catch((error: unknown) => {
        if (isRefusal(error)) return read();
        throw error;
      });
      return (all ?? []).map((subscription) => toReport(subscription, this.clock.now()));
    });
  }

  async cancelSubscription(id: string): Promise<void> {
    await this.call((stripe) => unlessMissing(stripe.subscriptions.cancel(id)));
  }

  createCheckout(request: CheckoutRequest): Promise<OpenCheckout | null> {
    const { customerId, userId, priceId } = request;
    return this.call(async (stripe) => {
      const creating = stripe.checkout.sessions.create({
        mode: 'subscription',
        customer: customerId,
        client_reference_id: userId,
        line_items: [{ price: priceId, quantity: 1 }],
        allow_promotion_codes: true,
        metadata: { priceId },
        subscription_data: { metadata: { userId } },
        success_url: request.successUrl,
        cancel_url: request.cancelUrl,
      });
      return toOpenCheckout(await unlessMissing(creating, 'customer'));
    });
  }

  openCheckout(id: string): Promise<OpenCheckout | null> {
    return this.call(async (stripe) =>
      toOpenCheckout(await unlessMissing(stripe.checkout.sessions.retrieve(id))),
    );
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

  customerInEvent(body: Buffer, signature: string): string | null {
    const secret = this.connection?.webhookSecret;
    if (!secret) {
      throw new AppError(
        'bad_signature',
        'This site has no STRIPE_WEBHOOK_SECRET to check the signature with.',
      );
    }
    let event: unknown;
    try {
      event = Stripe.webhooks.constructEvent(body, signature, secret);
    } catch {
      throw new AppError(
        'bad_signature',
        'The Stripe-Signature header is missing, wrong or too old.',
      );
    }
    // An event keeps its endpoint's API version, so nothing but this id is taken from it.
    const subject = (event as { data?: { object?: Record<string, unknown> } } | null)?.data?.object;
    const id = subject?.object === 'customer' ? subject.id : subject?.customer;
    return typeof id === 'string' ? id : null;
  }

  private async call<T>(request: (stripe: Stripe) => Promise<T>): Promise<T> {
    if (!this.stripe) throw billingNotSetUp();
    for (let attempt = 0; ; attempt += 1) {
      try {
        return await request(this.stripe);
      } catch (cause) {
        const wait = RATE_LIMIT_WAITS[attempt];
        if (!(cause instanceof Stripe.errors.StripeRateLimitError) || wait === undefined) {
          throw new AppError(
            'billing_unavailable',
            'The payment provider could not be reached, or refused the request. Nothing was charged. Please try again in a minute.',
            { cause },
          );
        }
        await sleep(wait * (1 + Math.random() / 2));
      }
    }
  }
}

export function stripeClient({ secretKey, apiUrl }: Omit<StripeConnection, 'realm'>): Stripe {
  const url = apiUrl ? new URL(apiUrl) : null;
  const secure = url?.protocol === 'https:';
  return new Stripe(secretKey, {
    timeout: 6 * SECOND,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(url && {
      host: url.hostname.replace(/^\[|\]$/g, ''),
      port: url.port || (secure ? 443 : 80),
      protocol: secure ? 'https' : 'http',
    }),
  });
}

function isRefusal(error: unknown): boolean {
  return (
    error instanceof Stripe.errors.StripePermissionError ||
    error instanceof Stripe.errors.StripeInvalidRequestError
  );
}

/** Null if Stripe does not know the object, or the one that this parameter names. */
async function unlessMissing<T>(request: Promise<T>, parameter?: string): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    const isMissing =
      error instanceof Stripe.errors.StripeInvalidRequestError && error.code === 'resource_missing';
    if (isMissing && (!parameter || error.param === parameter)) return null;
    throw error;
  }
}

function toOpenCheckout(session: Stripe.Checkout.Session | null): OpenCheckout | null {
  if (session?.status !== 'open' || !session.url) return null;
  return {
    id: session.id,
    url: session.url,
    priceId: session.metadata?.priceId ?? null,
    successUrl: session.success_url,
  };
}
