import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { Members } from '../../identity';
import { BillingGateway, requireSetup } from '../domain/billing-gateway';
import { isRunning } from '../domain/imported-period';
import { Billing } from './billing';
import { BillingLock, withDeadline } from './billing-lock';
import { Memberships } from './memberships';
import { OpenCharges } from './open-charges';
import { ProGifts } from './pro-gifts';
import { Reconciler } from './reconciler';
import { TierHistory } from './tier-history';

/** Ends a member's billing, when an admin asks or the account is deleted. */
@Injectable()
export class Cancellations {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly reconciler: Reconciler,
    private readonly memberships: Memberships,
    private readonly history: TierHistory,
    private readonly gifts: ProGifts,
    private readonly open: OpenCharges,
    private readonly billing: Billing,
    private readonly lock: BillingLock,
    private readonly members: Members,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Ends a member's gift and imported period, and cancels their subscriptions at once. Nothing is refunded. */
  async endPro(userId: string): Promise<void> {
    await this.members.get(userId);
    await this.lock.run(userId, async (signal) => {
      await this.prepareToCancel(userId, signal);
      await this.gifts.withdrawUnbilled(userId, () => this.open.cancelAll(userId, signal));
    });
    await this.reconciler.cancelUnbilled(userId);
    await this.history.settle(userId);
    await this.billing.refresh(userId);
  }

  /** Cancels one of a member's subscriptions at once, as when they have two. Nothing is refunded. */
  async cancelOne(userId: string, subscriptionId: string): Promise<void> {
    const { realm } = requireSetup(this.gateway);
    const theirs = (await this.open.unended(userId)).find(
      (it) => it.id === subscriptionId && it.realm === realm,
    );
    if (!theirs) throw new AppError('not_found', 'This member has no such running subscription.');
    await withDeadline(() => this.open.cancel(theirs));
    await this.billing.refresh(userId);
  }

  /** Runs `remove` only once nothing can charge the member any more. */
  closeFor(userId: string, remove: () => Promise<void>): Promise<void> {
    return this.lock.run(userId, async (signal) => {
      if ((await this.memberships.onUnnamedPrices(userId)).length > 0) {
        await this.reconciler.reconcile(userId);
        await this.open.assertNoUnnamedPrice(
          userId,
          'Cancel it under Manage Subscription first.',
          true,
        );
      }
      await this.assertBillingIsKnown(userId);
      await this.prepareToCancel(userId, signal);
      await this.open.cancelAll(userId, signal);
      signal.throwIfAborted();
      await this.transactions.run(async () => {
        await this.history.close(userId);
        await remove();
      });
    });
  }

  /** Closes the member's checkout and reads their subscriptions, so that `cancelAll` misses none. */
  private async prepareToCancel(userId: string, signal: AbortSignal): Promise<void> {
    const realm = this.gateway.setup?.realm;
    if ((await this.open.unended(userId)).some((subscription) => subscription.realm !== realm)) {
      throw new AppError(
        'billing_not_configured',
        "The subscription can't be cancelled right now, because billing is not set up. Nothing was changed.",
      );
    }
    const checkout = await this.open.openCheckoutOf(userId);
    if (checkout) await this.open.expire(userId, checkout, signal);
    else await this.reconciler.reconcile(userId);
  }

  /** An imported period may come from a subscription that still renews and that we can't cancel. */
  private async assertBillingIsKnown(userId: string): Promise<void> {
    if (this.gateway.setup?.realm === 'sandbox') return;
    const { imported, subscriptions } = await this.memberships.proSources(userId);
    if (!isRunning(imported, this.clock.now())) return;
    // A customer that we made for an unpaid checkout doesn't count: it is not the one being
    // charged.
    const account = await this.reconciler.accountOf(userId);
    if (account?.imported || subscriptions.some(({ hasGivenPro }) => hasGivenPro)) return;
    throw new AppError(
      'subscription_unrecognised',
      "This account's subscription came from the earlier site and can't be cancelled from here. The site's owner has to cancel it and end Pro first. Nothing was deleted.",
    );
  }
}
