import { Injectable } from '@nestjs/common';
import { AppError, invalidField } from '../../../kernel/errors';
import { Members } from '../../identity';
import { BillingAccount } from '../domain/billing-account';
import {
  BillingGateway,
  type BillingSetup,
  type Interval,
  type OpenCheckout,
  requireSetup,
} from '../domain/billing-gateway';
import { BillingAccounts } from '../domain/stores';
import { Billing } from './billing';
import { BillingLock } from './billing-lock';
import { Memberships } from './memberships';
import { OpenCharges } from './open-charges';
import { Reconciler } from './reconciler';

/** Opens Stripe's checkout for a member, without letting them pay twice. */
@Injectable()
export class Checkouts {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly accounts: BillingAccounts,
    private readonly reconciler: Reconciler,
    private readonly memberships: Memberships,
    private readonly open: OpenCharges,
    private readonly billing: Billing,
    private readonly lock: BillingLock,
    private readonly members: Members,
  ) {}

  urlFor(userId: string, interval: Interval, origin?: string): Promise<string> {
    return this.openCheckout(userId, interval, origin).catch((error: unknown) => {
      if (!(error instanceof AppError) || error.code !== 'billing_unavailable') throw error;
      throw new AppError(error.code, `Nothing was charged. ${error.message}`, {
        cause: error.cause,
      });
    });
  }

  /** Stripe would let a customer subscribe twice, so at most one checkout is ever left payable. */
  private async openCheckout(userId: string, interval: Interval, origin?: string): Promise<string> {
    const setup = requireSetup(this.gateway);
    const priceId = setup.priceIds[interval];
    if (!priceId) throw invalidField('interval', 'This site has no yearly price.');
    const site = await this.billing.returnOrigin(origin);
    const wanted = {
      userId,
      priceId,
      successUrl: `${site}/payment-success`,
      cancelUrl: `${site}/payment-canceled`,
    };
    await this.assertNotPro(userId);

    return this.lock.run(userId, async (signal) => {
      // Read the checkout first. If it was paid a moment ago, the sync then finds its subscription.
      const earlier = await this.open.openCheckoutOf(userId);
      await this.reconciler.reconcile(userId);
      await this.assertNeedsCheckout(userId);
      await this.open.assertNoUnnamedPrice(
        userId,
        'Please ask the site’s owner to count it as Pro.',
      );
      const trialDays = await this.memberships.trialDaysFor(userId);
      if (earlier) {
        const isSame =
          earlier.priceId === priceId &&
          earlier.successUrl === wanted.successUrl &&
          earlier.trialDays === trialDays;
        // An incomplete subscription is no debt: a declined card in this same checkout leaves one.
        const owesMore = (await this.open.unended(userId)).some(
          ({ status }) => status !== 'incomplete',
        );
        if (isSame && !owesMore) return earlier.url;
        await this.open.expire(userId, earlier, signal);
        await this.assertNeedsCheckout(userId);
      }

      // An unpaid subscription could still be collected later, on top of the new one.
      await this.assertNoDebtIsBeingPaid(userId);
      await this.forgetPause(userId);
      await this.open.cancelAll(userId, signal);
      let account =
        (await this.reconciler.accountOf(userId)) ??
        (await this.newCustomer(userId, setup, signal));
      const create = ({ customerId }: BillingAccount): Promise<OpenCheckout | null> =>
        this.gateway.createCheckout({ ...wanted, trialDays, customerId });
      let checkout = await create(account);
      if (!checkout) {
        account = await this.newCustomer(userId, setup, signal);
        checkout = await create(account);
      }
      if (!checkout) throw new AppError('billing_unavailable', 'The checkout could not be opened.');
      signal.throwIfAborted();
      account.checkoutId = checkout.id;
      await this.accounts.save(account);
      return checkout.url;
    });
  }

  private async newCustomer(
    userId: string,
    { realm }: BillingSetup,
    signal: AbortSignal,
  ): Promise<BillingAccount> {
    const { email, fullName } = await this.members.get(userId);
    const former = await this.reconciler.accountOf(userId);
    const customer = { userId, email, name: fullName };
    const customerId = await this.gateway.createCustomer(customer, former?.customerId ?? null);
    signal.throwIfAborted();
    const account = former ?? new BillingAccount(userId, realm, customerId);
    account.customerId = customerId;
    await this.accounts.save(account);
    return account;
  }

  private async assertNotPro(userId: string): Promise<void> {
    if ((await this.memberships.tierOf(userId)) === 'pro') {
      throw new AppError('already_subscribed', 'Already subscribed: you have Pro.');
    }
  }

  /**
   * Call this just after reading Stripe, since a pending payment may have failed since the last
   * read.
   */
  private async assertNeedsCheckout(userId: string): Promise<void> {
    await this.assertNotPro(userId);
    if ((await this.open.unended(userId)).some(({ paymentPending }) => paymentPending)) {
      throw new AppError(
        'payment_pending',
        'Your payment is still on its way, so there is no need to pay again. Pro starts when it arrives.',
      );
    }
  }

  /** Cancelling an overdue subscription would not stop a debit for it, and the member would pay twice. */
  private async assertNoDebtIsBeingPaid(userId: string): Promise<void> {
    const account = await this.reconciler.accountOf(userId);
    if (!account || (await this.open.unended(userId)).length === 0) return;
    const reports = await this.gateway.subscriptionsOf(account.customerId);
    if (reports.some(({ payment }) => payment === 'unknown')) {
      throw new AppError(
        'billing_unavailable',
        'Stripe could not say whether your earlier payment is on its way. Please try again later.',
      );
    }
  }

  /** A member who is replacing their paused subscription needs no mail that it has ended. */
  private async forgetPause(userId: string): Promise<void> {
    const account = await this.reconciler.accountOf(userId);
    if (!account?.pausedSubscriptionId) return;
    account.pausedSubscriptionId = null;
    await this.accounts.save(account);
  }
}
