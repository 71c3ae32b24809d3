import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock } from '../../../kernel/clock';
import { hourly, Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { BillingGateway, type Realm } from '../domain/billing-gateway';
import { KnownPrices, Subscriptions } from '../domain/stores';
import { TRIAL_WARNING } from '../domain/subscription';
import { Reconciler } from './reconciler';
import { SubscriptionNews } from './subscription-news';
import { membershipLock } from './tier-history';

/** Finds the trials whose first charge is near, by the site's own clock and not by a webhook. */
@Injectable()
export class TrialWarnings implements OnModuleInit {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly subscriptions: Subscriptions,
    private readonly reconciler: Reconciler,
    private readonly prices: KnownPrices,
    private readonly news: SubscriptionNews,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('membership.warn-of-first-charges', hourly, () => this.warnThoseDue());
  }

  private async warnThoseDue(): Promise<void> {
    const realm = this.gateway.setup?.realm;
    if (!realm) return;
    const now = this.clock.now();
    const due = await this.subscriptions.membersToWarn(realm, now, after(now, TRIAL_WARNING));
    for (const userId of due) {
      // A read warns too, and knows of a cancellation whose webhook was lost. If Stripe is down,
      // a warning from what is stored is better than none.
      await this.reconciler.reconcile(userId).catch(() => this.warnFromStored(userId, realm));
    }
  }

  private warnFromStored(userId: string, realm: Realm): Promise<void> {
    return this.transactions.runExclusive(membershipLock(userId), async () => {
      const ourPrices = await this.prices.ids();
      for (const subscription of await this.subscriptions.of(userId, [realm]))
        if (ourPrices.has(subscription.priceId))
          await this.news.warnIfDue(subscription, this.clock.now());
    });
  }
}
