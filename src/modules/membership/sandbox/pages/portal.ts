import { type Html, html, localPage } from '../../../../platform/local-tools/local-page';
import { formatMoney } from '../../../../shared/format/money';
import { amountOf } from '../invoices';
import { isRenewing } from '../lifecycle';
import { type Customer, itemOf, type Subscription } from '../objects';
import { actionsFor, type Situation } from './portal-actions';
import { describeCustomer, describeDay, describePrice, describeStatus, PRODUCT } from './wording';

function fact(term: string, value: string): Html {
  return html`<dt>${term}</dt>
    <dd>${value}</dd>`;
}

function nextDate(subscription: Subscription): Html {
  const { ended_at, cancel_at } = subscription;
  if (ended_at !== null) return fact('Ended', describeDay(ended_at));
  if (cancel_at !== null) return fact('Ends', describeDay(cancel_at));
  if (subscription.status === 'trialing')
    return fact('Trial ends', describeDay(itemOf(subscription).current_period_end));
  const term = isRenewing(subscription) ? 'Renews' : 'Period ends';
  return fact(term, describeDay(itemOf(subscription).current_period_end));
}

function card(situation: Situation): Html {
  const { subscription, isProcessing, dispute } = situation;
  const { price } = itemOf(subscription);
  const invoice = subscription.latest_invoice;
  const amount = amountOf(subscription);
  const buttons = actionsFor(situation).map(
    ({ name, label, isMain }) =>
      html`<button class="${isMain ? '' : 'secondary'}" name="action" value="${name}">
        ${label}
      </button>`,
  );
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
      ${isProcessing ? fact('Payment', 'On its way') : ''}
      ${dispute ? fact('Dispute', describeStatus(dispute)) : ''}
    </dl>
    ${buttons.length > 0 ? form : ''}
  </section>`;
}

export interface Portal {
  customer: Customer;
  situations: Situation[];
  returnUrl: string | null;
}

export function portalPage({ customer, situations, returnUrl }: Portal, error?: string): string {
  const cards = situations.toReversed().map(card);
  return localPage(
    'Sandbox billing portal',
    html`<h1>Sandbox billing portal</h1>
      <p>For ${describeCustomer(customer)}. Try what a member or their bank might do.</p>
      ${error ? html`<p class="error" role="alert">${error}</p>` : ''}
      ${cards.length > 0 ? cards : html`<p class="card">No subscriptions yet.</p>`}
      ${returnUrl ? html`<a href="${returnUrl}">Return to the site</a>` : html`<a href="/billing">All customers</a>`}`,
  );
}
