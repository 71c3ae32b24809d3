import { type Html, html, localPage } from '../../../../platform/local-tools/local-page';
import { formatMoney } from '../../../../shared/money';
import type { Controls } from '../controls';
import { isRenewing, owesInvoice } from '../lifecycle';
import { type Customer, hasEnded, itemOf, type Subscription } from '../objects';
import { amountAfter } from '../prices';
import { describeCustomer, describeDay, describePrice, describeStatus, PRODUCT } from './wording';

const willRenew = (it: Subscription): boolean => isRenewing(it) && it.cancel_at === null;
const canRenew = (it: Subscription): boolean => willRenew(it) && !owesInvoice(it);

const ACTIONS = [
  { control: 'payInvoice', label: 'Pay the open invoice', applies: owesInvoice },
  { control: 'keep', label: 'Keep subscription', applies: (it) => it.cancel_at !== null },
  { control: 'cancelAtPeriodEnd', label: 'Cancel subscription', applies: willRenew },
  { control: 'renew', label: 'Renew now', applies: canRenew },
  {
    control: 'failRenewal',
    label: 'Fail the next renewal',
    applies: (it) => canRenew(it) && !it.pause_collection,
  },
  { control: 'end', label: 'End now', applies: () => true },
] as const satisfies {
  control: keyof Controls;
  label: string;
  applies: (subscription: Subscription) => boolean;
}[];

export function actionsFor(subscription: Subscription): (typeof ACTIONS)[number][] {
  return hasEnded(subscription) ? [] : ACTIONS.filter(({ applies }) => applies(subscription));
}

function fact(term: string, value: string): Html {
  return html`<dt>${term}</dt>
    <dd>${value}</dd>`;
}

function nextDate(subscription: Subscription): Html {
  const { ended_at, cancel_at } = subscription;
  if (ended_at !== null) return fact('Ended', describeDay(ended_at));
  if (cancel_at !== null) return fact('Ends', describeDay(cancel_at));
  const term = isRenewing(subscription) ? 'Renews' : 'Period ends';
  return fact(term, describeDay(itemOf(subscription).current_period_end));
}

function card(subscription: Subscription): Html {
  const { price } = itemOf(subscription);
  const invoice = subscription.latest_invoice;
  const amount = amountAfter(price, subscription.discounts[0]?.source.coupon);
  const buttons = actionsFor(subscription).map(({ control, label }) => {
    const look = control === 'payInvoice' || control === 'keep' ? '' : 'secondary';
    return html`<button class="${look}" name="action" value="${control}">${label}</button>`;
  });
  const form = html`<form method="post">
    <input type="hidden" name="subscription" value="${subscription.id}" />
    ${buttons}
  </form>`;
  return html`<section class="card">
    <h2>${PRODUCT}</h2>
    <dl>
      ${fact('Status', describeStatus(subscription))} ${fact('Price', describePrice(price, amount))}
      ${nextDate(subscription)} ${subscription.pause_collection ? fact('Collection', 'Paused') : ''}
      ${invoice ? fact('Last invoice', `${formatMoney(invoice.total, invoice.currency)}, ${invoice.status ?? 'draft'}`) : ''}
    </dl>
    ${buttons.length > 0 ? form : ''}
  </section>`;
}

export interface Portal {
  customer: Customer;
  subscriptions: Subscription[];
  returnUrl: string | null;
}

export function portalPage({ customer, subscriptions, returnUrl }: Portal, error?: string): string {
  const cards = subscriptions.toReversed().map(card);
  return localPage(
    'Sandbox billing portal',
    html`<h1>Sandbox billing portal</h1>
      <p>For ${describeCustomer(customer)}. Try what a member or their bank might do.</p>
      ${error ? html`<p class="error" role="alert">${error}</p>` : ''}
      ${cards.length > 0 ? cards : html`<p class="card">No subscriptions yet.</p>`}
      ${returnUrl ? html`<a href="${returnUrl}">Return to the site</a>` : html`<a href="/billing">All customers</a>`}`,
  );
}
