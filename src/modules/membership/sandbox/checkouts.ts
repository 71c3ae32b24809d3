import { createCustomer } from './customers';
import { SandboxError } from './errors';
import { announceInvoice } from './invoices';
import type { Ledger } from './ledger';
import type { Lifecycle } from './lifecycle';
import { type Checkout, type Coupon, hasEnded, type Subscription } from './objects';
import { amountAfter } from './prices';

/** The life of a checkout session: open, then paid or expired. */
export class Checkouts {
  constructor(
    private readonly ledger: Ledger,
    private readonly lifecycle: Lifecycle,
  ) {}

  open(id: string): Checkout {
    const checkout = this.ledger.state.checkouts.require(id);
    const { status } = checkout.session;
    if (status === 'open') return checkout;
    throw new SandboxError(
      status === 'complete' ? 'This checkout is already paid.' : 'This checkout has expired.',
    );
  }

  couponFor({ session, price }: Checkout, code = ''): Coupon | undefined {
    const typed = code.trim();
    if (!typed) return undefined;
    if (!session.allow_promotion_codes) {
      throw new SandboxError('This checkout takes no promotion code.');
    }
    const coupon = this.ledger.state.promotionCodes.get(typed.toUpperCase());
    if (!coupon || (coupon.currency ?? price.currency) !== price.currency) {
      throw new SandboxError('This promotion code is not valid.');
    }
    return coupon;
  }

  /**
   * With `delayed`, the buyer pays by a method that takes days, and the subscription waits in that
   * status. A bank debit makes it active at once.
   */
  pay(id: string, code?: string, delayed?: 'active' | 'incomplete'): Subscription {
    const checkout = this.open(id);
    const coupon = this.couponFor(checkout, code);
    if (checkout.trialDays) return this.startTrial(checkout, coupon);
    const subscription = this.subscriptionFor(checkout, coupon);
    const { session } = checkout;
    session.status = 'complete';
    session.url = null;
    session.subscription = subscription.id;
    session.amount_total = amountAfter(checkout.price, coupon);
    if (delayed && session.amount_total > 0) {
      this.lifecycle.takeFirstPayment(
        subscription,
        { status: delayed, outcome: 'processing' },
        coupon,
      );
      const invoice = subscription.latest_invoice;
      if (invoice) this.ledger.state.debits.set(invoice.id, { checkout: id });
    } else {
      this.lifecycle.takeFirstPayment(subscription, { status: 'active', outcome: 'paid' }, coupon);
      session.payment_status = session.amount_total > 0 ? 'paid' : 'no_payment_required';
    }
    this.ledger.emit('checkout.session.completed', session);
    return subscription;
  }

  decline(id: string): Subscription {
    const checkout = this.open(id);
    if (checkout.trialDays)
      throw new SandboxError('The card could not be saved, so no trial has started.');
    const subscription = this.subscriptionFor(checkout);
    checkout.declinedSubscription = subscription.id;
    announceInvoice(this.ledger, subscription);
    return subscription;
  }

  expire(checkout: Checkout): void {
    checkout.session.status = 'expired';
    checkout.session.url = null;
    const declined = this.declined(checkout);
    if (declined?.status === 'incomplete') this.lifecycle.end(declined);
  }

  passTime(): void {
    const now = this.ledger.now();
    for (const checkout of this.ledger.state.checkouts.values()) {
      const { status, expires_at } = checkout.session;
      if (status === 'open' && expires_at <= now) this.expire(checkout);
    }
  }

  /** The way to pay is only saved, so it makes no difference whether it is a slow one. */
  private startTrial(checkout: Checkout, coupon?: Coupon): Subscription {
    const { session, price, subscriptionMetadata: metadata, trialDays } = checkout;
    const customer = (session.customer ??= createCustomer(this.ledger).id);
    const subscription = this.lifecycle.start(
      { customer, price, metadata, status: 'trialing', trialDays },
      coupon,
    );
    session.status = 'complete';
    session.payment_status = 'no_payment_required';
    session.url = null;
    session.subscription = subscription.id;
    announceInvoice(this.ledger, subscription);
    this.ledger.emit('checkout.session.completed', session);
    return subscription;
  }

  private declined({ declinedSubscription: id }: Checkout): Subscription | undefined {
    const subscription = id === null ? undefined : this.ledger.state.subscriptions.get(id);
    return subscription && !hasEnded(subscription) ? subscription : undefined;
  }

  /** Every attempt to pay one session goes to one subscription, which starts as incomplete. */
  private subscriptionFor(checkout: Checkout, coupon?: Coupon): Subscription {
    const { session, price, subscriptionMetadata: metadata } = checkout;
    const customer = (session.customer ??= createCustomer(this.ledger).id);
    return (
      this.declined(checkout) ??
      this.lifecycle.start({ customer, price, metadata, status: 'incomplete' }, coupon)
    );
  }
}
