import { Injectable } from '@nestjs/common';
import { Jobs } from '../../../kernel/jobs';
import type { BillingAccount } from '../domain/billing-account';
import {
  FirstPaymentFailed,
  RenewalFailed,
  SubscriptionStarted,
  TrialEnding,
  TrialStarted,
} from '../domain/events';
import { Subscriptions } from '../domain/stores';
import type { News, Subscription } from '../domain/subscription';

/** Announces a subscription's start, first charge and failed payments. Runs under the member's lock. */
@Injectable()
export class SubscriptionNews {
  constructor(
    private readonly subscriptions: Subscriptions,
    private readonly jobs: Jobs,
  ) {}

  /** The caller saves the account. */
  async announce(
    account: BillingAccount,
    subscription: Subscription,
    news: News,
    now: Date,
  ): Promise<void> {
    const { userId } = account;
    if (news === 'first-payment-failed') await this.jobs.enqueue(FirstPaymentFailed, { userId });
    if (!subscription.givesPro(now)) return;

    if (news === 'trial-started') {
      await this.jobs.enqueue(TrialStarted, { userId });
      account.welcomed = true;
    } else if (news === 'started' || news === 'trial-paid') {
      await this.jobs.enqueue(SubscriptionStarted, { userId, isFirst: !account.welcomed });
      account.welcomed = true;
    } else if (news === 'payment-failed') {
      await this.jobs.enqueue(RenewalFailed, {
        userId,
        graceEndsAt: (subscription.accessEnd() ?? now).toISOString(),
        afterTrial: subscription.trialUnpaid,
      });
    }
    await this.warnIfDue(subscription, now);
  }

  async warnIfDue(subscription: Subscription, now: Date): Promise<void> {
    if (!subscription.claimWarning(now)) return;
    await this.subscriptions.save(subscription);
    await this.jobs.enqueue(TrialEnding, { userId: subscription.userId });
  }
}
