import Stripe from 'stripe';
import { stripeClient } from '../../modules/membership';
import type { StripeConfig } from '../../platform/config/config';
import { type Examination, type Finding, ok, problem, skipped, warning } from './finding';
import { judgePortal } from './portal';
import { checkWebhook } from './webhook';

const { StripeAuthenticationError, StripePermissionError } = Stripe.errors;
const PERMISSIONS = 'Give the key the permissions listed in docs/billing.md.';

type Interval = 'month' | 'year';

const modeOf = (isLive: boolean): string => (isLive ? 'live' : 'test');

function flawOf(price: Stripe.Price, interval: Interval, isLive: boolean): string | null {
  const { recurring } = price;
  if (price.livemode !== isLive) {
    return `is a ${modeOf(price.livemode)} price, but the key is a ${modeOf(isLive)} key`;
  }
  if (!price.active) return 'is archived';
  if (!recurring) return 'is a one-off price';
  if (recurring.interval !== interval || recurring.interval_count !== 1) {
    return `is charged every ${recurring.interval_count} ${recurring.interval}(s)`;
  }
  return price.unit_amount === null ? 'has no fixed amount' : null;
}

async function judgePrice(
  stripe: Stripe,
  { isLive }: StripeConfig,
  [variable, id, interval]: [string, string, Interval],
): Promise<Finding> {
  const mode = modeOf(isLive);
  const mend = `Set it to an active ${mode}-mode price of this account, with a fixed amount, charged every ${interval}.`;
  try {
    const flaw = flawOf(await stripe.prices.retrieve(id), interval, isLive);
    return flaw
      ? problem(`${variable} ${flaw}.`, mend)
      : ok(`${variable} is active and charged every ${interval}.`);
  } catch (error) {
    if (error instanceof StripePermissionError) {
      return problem(`The key may not read ${variable}.`, PERMISSIONS);
    }
    if ((error as Stripe.errors.StripeError).code !== 'resource_missing') throw error;
    return problem(`Stripe does not know ${variable} in ${mode} mode.`, mend);
  }
}

/** Only reading can be tried without changing something. */
async function unreadable(stripe: Stripe): Promise<string[]> {
  const refused: string[] = [];
  for (const name of ['customers', 'subscriptions'] as const) {
    try {
      await stripe[name].list({ limit: 1 });
    } catch (error) {
      if (!(error instanceof StripePermissionError)) throw error;
      refused.push(name);
    }
  }
  return refused;
}

export async function* checkBilling({ config, reason }: Examination): AsyncIterable<Finding> {
  const { stripe: settings, localMode } = config;
  if (!settings) {
    yield warning(
      localMode ? 'Payments go to the sandbox, where no money moves.' : 'Nobody can subscribe.',
      'Set STRIPE_SECRET_KEY, STRIPE_PRICE_ID and STRIPE_WEBHOOK_SECRET: see docs/billing.md.',
    );
    return;
  }
  if (!settings.webhookSecret) {
    yield problem(
      'STRIPE_WEBHOOK_SECRET is not set, so cancellations are noticed only at night.',
      "Set it to the signing secret on the webhook endpoint's page in Stripe.",
    );
  }

  const stripe = stripeClient(settings);
  try {
    const refused = await unreadable(stripe);
    yield refused.length > 0
      ? problem(`The key may not read ${refused.join(' or ')}.`, PERMISSIONS)
      : ok(`Stripe accepts the ${modeOf(settings.isLive)} key.`);
  } catch (error) {
    yield error instanceof StripeAuthenticationError
      ? problem('Stripe refuses the key.', 'Copy a current key into STRIPE_SECRET_KEY.')
      : problem(
          `Stripe can't be reached: ${reason(error)}`,
          'Let this machine make outgoing HTTPS requests, unset STRIPE_API_URL, or try again later.',
        );
    yield skipped('The prices, the webhook endpoint and the portal were not checked.');
    return;
  }
  if (!settings.isLive && !localMode) {
    yield warning(
      'In test mode, anyone can get Pro with a test card.',
      'Before you announce the site, switch to the live key, prices and webhook.',
    );
  }

  const { priceId, yearlyPriceId } = settings;
  yield await judgePrice(stripe, settings, ['STRIPE_PRICE_ID', priceId, 'month']);
  if (yearlyPriceId) {
    yield await judgePrice(stripe, settings, ['STRIPE_YEARLY_PRICE_ID', yearlyPriceId, 'year']);
  }
  yield* checkWebhook(stripe, config);
  yield await judgePortal(stripe);
}
