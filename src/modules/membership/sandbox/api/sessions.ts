import { HOUR } from '../calendar';
import type { Engine } from '../engine';
import { SandboxError } from '../errors';
import type { Account, CheckoutSession, PortalSession } from '../objects';
import type { Endpoint } from './endpoint';
import { invalid, MOST_TRIAL_DAYS, type Params } from './params';

const PRICE = 'line_items[0][price]';
const TRIAL_DAYS = 'subscription_data[trial_period_days]';
const QUANTITY = 'line_items[0][quantity]';

/** What the sandbox's portal page offers. */
const PORTAL_CONFIGURATION = {
  id: 'bpc_sandbox',
  object: 'billing_portal.configuration',
  active: true,
  is_default: true,
  features: {
    payment_method_update: { enabled: true },
    subscription_cancel: { enabled: true, mode: 'at_period_end' },
  },
};

const MANAGED = 'managed_payments[enabled]';
const AUTOMATIC_TAX = 'automatic_tax[enabled]';
const SAVE_ADDRESS = 'customer_update[address]';

function taxSettings(
  account: Account,
  params: Params,
): Pick<CheckoutSession, 'managed_payments' | 'automatic_tax'> {
  const isManaged = params.flag(MANAGED) ?? account.managedPayments;
  const isAutomatic = params.flag(AUTOMATIC_TAX) ?? false;
  const savesAddress = params.oneOf(SAVE_ADDRESS, ['auto', 'never']) === 'auto';
  const hasCustomer = params.text('customer') !== undefined;
  const unsupported = [AUTOMATIC_TAX, SAVE_ADDRESS].find((it) => params.text(it) !== undefined);
  if (isManaged && unsupported) throw invalid(unsupported, 'not supported with Managed Payments');
  if (isManaged && !account.productHasTaxCode) {
    throw invalid('line_items[0]', 'the product tax code is missing. Managed Payments needs one.');
  }
  if (savesAddress && !hasCustomer) throw invalid(SAVE_ADDRESS, 'it needs a customer');
  // No customer in the sandbox has an address.
  if (isAutomatic && hasCustomer && !savesAddress) {
    throw new SandboxError(
      `Automatic tax needs the customer's address. Set ${SAVE_ADDRESS} to auto.`,
      {
        code: 'customer_tax_location_invalid',
      },
    );
  }
  return {
    managed_payments: { enabled: isManaged },
    automatic_tax: { enabled: isAutomatic || isManaged },
  };
}

function createCheckout({ ledger }: Engine, params: Params): CheckoutSession {
  const { customers, prices, checkouts } = ledger.state;
  if (params.required('mode') !== 'subscription') {
    throw invalid('mode', 'a recurring price needs subscription mode');
  }
  const price = prices.require(params.required(PRICE), PRICE);
  if (params.required(QUANTITY) !== '1') throw invalid(QUANTITY, 'the sandbox sells one at a time');
  const customer = params.text('customer');
  const trialDays = params.integer(TRIAL_DAYS, 1, MOST_TRIAL_DAYS);
  const stamp = ledger.stamp('cs');
  const latest = stamp.created + 24 * HOUR;
  const session: CheckoutSession = {
    ...stamp,
    object: 'checkout.session',
    mode: 'subscription',
    status: 'open',
    payment_status: 'unpaid',
    url: `/billing/pay/${stamp.id}`,
    success_url: params.url('success_url') ?? params.required('success_url'),
    cancel_url: params.url('cancel_url') ?? null,
    expires_at: params.integer('expires_at', stamp.created + HOUR / 2, latest) ?? latest,
    customer: customer ? customers.require(customer, 'customer').id : null,
    subscription: null,
    client_reference_id: params.text('client_reference_id') ?? null,
    allow_promotion_codes: params.flag('allow_promotion_codes') ?? false,
    metadata: params.metadata('metadata'),
    currency: price.currency,
    amount_total: trialDays ? 0 : price.unit_amount,
    ...taxSettings(ledger.account, params),
  };
  const subscriptionMetadata = params.metadata('subscription_data[metadata]');
  checkouts.set(session.id, {
    session,
    price,
    subscriptionMetadata,
    trialDays,
    declinedSubscription: null,
  });
  return session;
}

function createPortalSession({ ledger }: Engine, params: Params): PortalSession {
  const stamp = ledger.stamp('bps');
  const session: PortalSession = {
    ...stamp,
    object: 'billing_portal.session',
    customer: ledger.state.customers.require(params.required('customer'), 'customer').id,
    return_url: params.url('return_url') ?? null,
    url: `/billing/portal/${stamp.id}`,
  };
  ledger.state.portalSessions.set(session.id, session);
  return session;
}

export const sessionEndpoints: Endpoint[] = [
  {
    method: 'post',
    path: '/checkout/sessions',
    accepts: [
      'mode',
      'customer',
      PRICE,
      QUANTITY,
      'success_url',
      'cancel_url',
      'expires_at',
      'client_reference_id',
      'allow_promotion_codes',
      MANAGED,
      AUTOMATIC_TAX,
      SAVE_ADDRESS,
      TRIAL_DAYS,
      'metadata[*]',
      'subscription_data[metadata][*]',
    ],
    answer: createCheckout,
  },
  {
    method: 'get',
    path: '/checkout/sessions/:id',
    answer: ({ ledger }, _params, id) => ledger.state.checkouts.require(id).session,
  },
  {
    method: 'post',
    path: '/checkout/sessions/:id/expire',
    answer: ({ checkouts }: Engine, _params: Params, id: string): object => {
      const checkout = checkouts.open(id);
      checkouts.expire(checkout);
      return checkout.session;
    },
  },
  {
    method: 'post',
    path: '/billing_portal/sessions',
    accepts: ['customer', 'return_url'],
    answer: createPortalSession,
  },
  {
    method: 'get',
    path: '/billing_portal/configurations',
    accepts: ['is_default', 'active'],
    answer: (_engine: Engine, params: Params): object =>
      params.page('/v1/billing_portal/configurations', [PORTAL_CONFIGURATION], (it) =>
        (['is_default', 'active'] as const).every(
          (name) => (params.oneOf(name, ['true', 'false']) ?? 'true') === String(it[name]),
        ),
      ),
  },
];
