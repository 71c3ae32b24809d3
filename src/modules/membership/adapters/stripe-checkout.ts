import type Stripe from 'stripe';
import type { CheckoutTax } from '../../../platform/config/config';
import type { CheckoutRequest, OpenCheckout } from '../domain/billing-gateway';

/** Many new accounts turn Managed Payments on for every checkout that does not say otherwise. */
const TAX_PARAMS = {
  none: { managed_payments: { enabled: false } },
  automatic: {
    managed_payments: { enabled: false },
    automatic_tax: { enabled: true },
    // The site's customers have no address, and Stripe refuses to work out tax without one.
    customer_update: { address: 'auto' },
  },
  managed: { managed_payments: { enabled: true } },
} satisfies Record<CheckoutTax, Stripe.Checkout.SessionCreateParams>;

export function checkoutParams(
  { customerId, userId, priceId, successUrl, cancelUrl, trialDays = 0 }: CheckoutRequest,
  tax: CheckoutTax,
): Stripe.Checkout.SessionCreateParams {
  return {
    mode: 'subscription',
    customer: customerId,
    client_reference_id: userId,
    line_items: [{ price: priceId, quantity: 1 }],
    allow_promotion_codes: true,
    // Stripe's answer about a checkout has neither its price nor its trial.
    metadata: { priceId, ...(trialDays > 0 && { trialDays }) },
    subscription_data: {
      metadata: { userId },
      ...(trialDays > 0 && { trial_period_days: trialDays }),
    },
    success_url: successUrl,
    cancel_url: cancelUrl,
    ...TAX_PARAMS[tax],
  };
}

export function toOpenCheckout(session: Stripe.Checkout.Session | null): OpenCheckout | null {
  if (session?.status !== 'open' || !session.url) return null;
  return {
    id: session.id,
    url: session.url,
    priceId: session.metadata?.priceId ?? null,
    successUrl: session.success_url,
    trialDays: Number(session.metadata?.trialDays ?? 0),
  };
}
