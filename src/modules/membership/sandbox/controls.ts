import { DAY } from './calendar';
import type { Engine } from './engine';
import { announceInvoice } from './invoices';
import { type Feedback, requested } from './lifecycle';
import {
  type Account,
  type CheckoutSession,
  type Customer,
  type Dispute,
  newId,
  type Subscription,
  type WebhookEndpoint,
} from './objects';
import {
  buildCoupon,
  buildPrice,
  type NewPrice,
  type NewPromotionCode,
  SANDBOX_PRICES,
} from './prices';

/**
 * What a buyer, a bank or the owner's Stripe dashboard would do. A change resolves once its events
 * have been offered to `deliver`, and rejects where it is impossible, as on an ended subscription.
 * Results are copies, and lists are oldest first.
 */
export class Controls {
  constructor(private readonly engine: Engine) {}

  /** With `delayed`, the subscription waits in that status for `completeDebit` or `failDebit`. */
  pay(
    sessionId: string,
    { promotionCode, delayed }: { promotionCode?: string; delayed?: 'active' | 'incomplete' } = {},
  ): Promise<Subscription> {
    const { checkouts } = this.engine;
    return this.engine.runAndDeliver(() => checkouts.pay(sessionId, promotionCode, delayed));
  }

  decline(sessionId: string): Promise<Subscription> {
    return this.engine.runAndDeliver(() => this.engine.checkouts.decline(sessionId));
  }

  /** A subscription made outside checkout. */
  subscribe(
    customerId: string,
    options: { priceId?: string; status?: string } = {},
  ): Promise<Subscription> {
    const { ledger, lifecycle } = this.engine;
    return this.engine.runAndDeliver(() => {
      const subscription = lifecycle.start({
        customer: ledger.state.customers.require(customerId).id,
        price: ledger.state.prices.require(options.priceId ?? SANDBOX_PRICES.month),
        status: options.status ?? 'active',
      });
      announceInvoice(ledger, subscription);
      return subscription;
    });
  }

  /** As the portal does it: `cancel_at` is set, and `cancel_at_period_end` stays false. */
  cancelAtPeriodEnd(id: string, said?: Feedback): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.cancelAtPeriodEnd(it, said));
  }

  keep(id: string): Promise<Subscription> {
    return this.update(id, { cancel_at: null, canceled_at: null, cancellation_details: null });
  }

  /** As a portal does that is set to cancel at once. */
  cancelNow(id: string): Promise<Subscription> {
    return this.change(id, (it) => {
      it.cancellation_details ??= requested();
      this.engine.lifecycle.end(it);
    });
  }

  /** The site warns by the real clock, so bringing the trial's end near is the way to see that. */
  leaveTrialDays(id: string, days = 3): Promise<Subscription> {
    const { ledger, lifecycle } = this.engine;
    return this.change(id, (it) =>
      lifecycle.moveTrialEnd(it, ledger.nowFor(it.customer) + days * DAY),
    );
  }

  /** Moves on to the next period early. A subscription that was to end there ends instead. */
  renew(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.closePeriod(it, 'paid'));
  }

  failRenewal(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.closePeriod(it, 'failed'));
  }

  renewByDebit(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.closePeriod(it, 'processing'));
  }

  payInvoiceByDebit(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.bank.startDebit(it));
  }

  completeDebit(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.bank.completeDebit(it));
  }

  failDebit(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.bank.failDebit(it));
  }

  /** Disputes the subscription's latest payment. */
  dispute(id: string, status: Dispute['status'] = 'needs_response'): Promise<Dispute> {
    const { ledger, bank } = this.engine;
    return this.engine.runAndDeliver(() =>
      bank.dispute(ledger.state.subscriptions.require(id), status),
    );
  }

  setDisputeStatus(disputeId: string, status: Dispute['status']): Promise<Dispute> {
    return this.engine.runAndDeliver(() => this.engine.bank.setDisputeStatus(disputeId, status));
  }

  /** Puts a promotion code's coupon on the subscription's item, as the dashboard can. */
  discountItem(id: string, code: string): Promise<Subscription> {
    const { ledger, lifecycle } = this.engine;
    return this.change(id, (it) =>
      lifecycle.discountItem(it, ledger.state.promotionCodes.require(code)),
    );
  }

  /** As the dashboard can. The site's endpoint gets no event about it. */
  discountCustomer(id: string, code: string): void {
    const { ledger, lifecycle } = this.engine;
    this.engine.run(() =>
      lifecycle.discountCustomer(id, ledger.state.promotionCodes.require(code)),
    );
  }

  /** As a member does in the portal, or one of Stripe's retries that succeeds. */
  payInvoice(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.payInvoice(it));
  }

  end(id: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.end(it));
  }

  setStatus(id: string, status: string): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.setStatus(it, status));
  }

  pauseCollection(id: string): Promise<Subscription> {
    return this.update(id, { pause_collection: { behavior: 'void', resumes_at: null } });
  }

  resumeCollection(id: string): Promise<Subscription> {
    return this.update(id, { pause_collection: null });
  }

  changePrice(id: string, priceId: string): Promise<Subscription> {
    const { ledger, lifecycle } = this.engine;
    return this.change(id, (it) => lifecycle.changePrice(it, ledger.state.prices.require(priceId)));
  }

  addPrice(price: NewPrice): void {
    const { ledger } = this.engine;
    this.engine.run(() => {
      ledger.state.prices.set(price.id, buildPrice(price, ledger.now()));
    });
  }

  addPromotionCode(input: NewPromotionCode): void {
    const { ledger } = this.engine;
    this.engine.run(() => {
      ledger.state.promotionCodes.set(input.code.toUpperCase(), buildCoupon(input, ledger.now()));
    });
  }

  /** Replaces the endpoints that the API lists. Events go to `deliver` whatever these say. */
  setWebhookEndpoints(
    endpoints: Pick<WebhookEndpoint, 'url' | 'status' | 'enabled_events'>[],
  ): void {
    const { ledger } = this.engine;
    this.engine.run(() => {
      ledger.state.webhookEndpoints.clear();
      for (const endpoint of endpoints) {
        const id = newId('we');
        ledger.state.webhookEndpoints.set(id, {
          id,
          object: 'webhook_endpoint',
          created: ledger.now(),
          livemode: false,
          ...endpoint,
        });
      }
    });
  }

  deleteCustomer(id: string): Promise<void> {
    return this.engine.runAndDeliver(() => this.engine.deleteCustomer(id));
  }

  /** A new sandbox has Managed Payments on and no tax code on its product, as many new accounts do. */
  setAccount(changes: Partial<Account>): void {
    const { ledger } = this.engine;
    this.engine.run(() => (ledger.account = { ...ledger.account, ...changes }));
  }

  customers(): Customer[] {
    return this.engine.run(() => this.engine.ledger.state.customers.all());
  }

  subscriptions(customerId?: string): Subscription[] {
    const { subscriptions } = this.engine.ledger.state;
    return this.engine.run(() => subscriptions.all().filter(belongsTo(customerId)));
  }

  checkoutSessions(customerId?: string): CheckoutSession[] {
    const { checkouts } = this.engine.ledger.state;
    return this.engine.run(() =>
      Array.from(checkouts.values(), ({ session }) => session).filter(belongsTo(customerId)),
    );
  }

  private update(id: string, changes: Partial<Subscription>): Promise<Subscription> {
    return this.change(id, (it) => this.engine.lifecycle.update(it, changes));
  }

  private change(id: string, step: (subscription: Subscription) => void): Promise<Subscription> {
    return this.engine.runAndDeliver(() => {
      const subscription = this.engine.lifecycle.live(id);
      step(subscription);
      return subscription;
    });
  }
}

function belongsTo(customerId?: string): (row: { customer: string | null }) => boolean {
  return ({ customer }) => customerId === undefined || customer === customerId;
}
