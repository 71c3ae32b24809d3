import { type Html, html, localPage } from '../../../../platform/local-tools/local-page';
import { countOf } from '../../../../shared/format/count-of';
import { formatMoney } from '../../../../shared/format/money';
import type { Checkout, CheckoutSession, Coupon } from '../objects';
import { amountAfter, BUILT_IN_CODE } from '../prices';
import { describePrice, PRODUCT } from './wording';

interface PayForm {
  code?: string;
  coupon?: Coupon;
  error?: string;
}

export const successAddress = ({ id, success_url }: CheckoutSession): string =>
  success_url.replaceAll('{CHECKOUT_SESSION_ID}', id);

function taxNote({
  managed_payments: managed,
  automatic_tax: tax,
}: Partial<CheckoutSession>): Html {
  const seller = managed?.enabled ? 'Sold through Managed Payments. ' : '';
  return tax?.enabled ? html`<p>${seller}Stripe would add any tax here.</p>` : html``;
}

function closedPage(session: CheckoutSession): string {
  const isFinished = session.status === 'complete';
  const outcome = session.payment_status === 'unpaid' ? 'finished' : 'already paid';
  const title = isFinished ? `This checkout is ${outcome}` : 'This checkout has expired';
  const back = isFinished ? successAddress(session) : session.cancel_url;
  return localPage(
    title,
    html`<h1>${title}</h1>
      ${back ? html`<a href="${back}">Return to the site</a>` : ''}`,
  );
}

export function payPage({ session, price, trialDays }: Checkout, form: PayForm = {}): string {
  if (session.status !== 'open') return closedPage(session);
  const { code = '', coupon, error } = form;
  const due = amountAfter(price, coupon);
  const saving = formatMoney(price.unit_amount - due, price.currency);
  // Its button comes first in the form, so that Enter in the field applies the code.
  const codeField = html`<label for="code">Promotion code</label>
    <input
      id="code"
      name="code"
      value="${code}"
      placeholder="Try ${BUILT_IN_CODE.code}"
      autocomplete="off"
    />
    <button class="secondary" name="action" value="apply">Apply code</button>`;
  const slowWays = html`<button class="secondary" name="action" value="debit">
      Use a bank debit
    </button>
    <button class="secondary" name="action" value="transfer">Use a slow transfer</button>`;
  const payLabel = trialDays ? 'Start trial' : `Pay ${formatMoney(due, price.currency)}`;
  const note = trialDays
    ? 'Nothing is due today. Bring the trial’s end near, or end it, in the portal.'
    : 'The last two take days. A debit makes the subscription active at once; a transfer leaves it incomplete. Let either arrive or fail in the portal.';
  return localPage(
    'Sandbox checkout',
    html`<h1>Sandbox checkout</h1>
      <p>This page stands in for Stripe. It needs no card and charges nothing.</p>
      ${error ? html`<p class="error" role="alert">${error}</p>` : ''}
      ${coupon ? html`<p class="notice" role="status">${coupon.name ?? code} takes ${saving} off.</p>` : ''}
      <div class="card">
        <h2>${PRODUCT}</h2>
        <p>${trialDays ? `${countOf(trialDays, 'day')} free, then ` : ''}${describePrice(price)}</p>
        ${taxNote(session)}
        <form method="post">
          ${session.allow_promotion_codes ? codeField : ''}
          <button name="action" value="pay">${payLabel}</button>
          <button class="secondary" name="action" value="decline">Decline the card</button>
          ${trialDays ? '' : slowWays}
        </form>
        <p>${note}</p>
      </div>
      ${session.cancel_url ? html`<a href="${session.cancel_url}">Cancel</a>` : ''}`,
  );
}
