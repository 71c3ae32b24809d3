import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { BillingGateway, type OpenCheckout } from '../domain/billing-gateway';
import type { Subscription } from '../domain/subscription';
import { CancellationSurvey } from './cancellation-survey';
import { Memberships } from './memberships';
import { Reconciler } from './reconciler';

/** Finds and stops what could still charge a member: an open checkout, or a subscription. */
@Injectable()
export class OpenCharges {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly reconciler: Reconciler,
    private readonly memberships: Memberships,
    private readonly survey: CancellationSurvey,
  ) {}

  async unended(userId: string): Promise<Subscription[]> {
    const { subscriptions } = await this.memberships.proSources(userId);
    return subscriptions.filter((subscription) => !subscription.hasEnded());
  }

  async openCheckoutOf(userId: string): Promise<OpenCheckout | null> {
    const checkoutId = (await this.reconciler.accountOf(userId))?.checkoutId;
    return checkoutId ? this.gateway.openCheckout(checkoutId) : null;
  }

  async expire(userId: string, { id }: OpenCheckout, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await this.gateway.expireCheckout(id);
    // It may have been paid at the last moment, or have taken an incomplete subscription with it.
    await this.reconciler.reconcile(userId);
  }

  cancel(subscription: Subscription): Promise<void> {
    return this.survey.withoutAsking(subscription, () =>
      this.gateway.cancelSubscription(subscription.id),
    );
  }

  async cancelAll(userId: string, signal: AbortSignal): Promise<void> {
    for (const subscription of await this.unended(userId)) {
      signal.throwIfAborted();
      if (subscription.realm === this.gateway.setup?.realm) await this.cancel(subscription);
    }
  }

  /** An unknown price may be for another of the owner's products, so we never cancel it. */
  async assertNoUnnamedPrice(
    userId: string,
    remedy: string,
    unlessCancelled = false,
  ): Promise<void> {
    const unnamed = await this.memberships.onUnnamedPrices(userId);
    const running = unnamed.find(({ cancelAt }) => !(unlessCancelled && cancelAt));
    if (!running) return;
    throw new AppError(
      'subscription_unrecognised',
      `This account already has a subscription, at a price that this site does not know (${running.priceId}). ${remedy}`,
    );
  }
}
