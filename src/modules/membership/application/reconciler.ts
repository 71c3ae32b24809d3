import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Jobs } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import type { BillingAccount } from '../domain/billing-account';
import { BillingGateway, type SubscriptionReport } from '../domain/billing-gateway';
import { takesMoneyBack } from '../domain/dispute';
import { PaysTwice } from '../domain/events';
import { paysTwice } from '../domain/pro-access';
import { BillingAccounts, DisputeRecords, KnownPrices, Subscriptions } from '../domain/stores';
import { mainItem, Subscription } from '../domain/subscription';
import { CancellationSurvey } from './cancellation-survey';
import { Memberships } from './memberships';
import { SubscriptionNews } from './subscription-news';
import { membershipLock, type TierChange, TierHistory } from './tier-history';

/**
 * Brings a member's subscriptions up to date. It always reads them from Stripe and never from a
 * webhook's body, so it doesn't matter if events are repeated, late or lost.
 */
@Injectable()
export class Reconciler {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly accounts: BillingAccounts,
    private readonly subscriptions: Subscriptions,
    private readonly disputes: DisputeRecords,
    private readonly prices: KnownPrices,
    private readonly memberships: Memberships,
    private readonly history: TierHistory,
    private readonly survey: CancellationSurvey,
    private readonly news: SubscriptionNews,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  /** The member's account in the realm in use. Nobody has one before their first checkout or an import. */
  async accountOf(userId: string): Promise<BillingAccount | null> {
    const { setup } = this.gateway;
    return setup && this.accounts.of(userId, setup.realm);
  }

  async reconcile(userId: string): Promise<TierChange | null> {
    const { customerId, checkoutId } = (await this.accountOf(userId)) ?? {};
    if (!customerId) return null;
    // Taken before the read, so that a slow read can't overwrite one that began after it.
    const ticket = await this.accounts.nextReadTicket();
    const reports = await this.read(customerId, checkoutId);

    return this.transactions.runExclusive(membershipLock(userId), async () => {
      const account = await this.accountOf(userId);
      if (account?.customerId !== customerId || account.readTicket > ticket) return null;
      account.readTicket = ticket;
      await this.store(account, reports);

      const sources = await this.memberships.proSources(userId);
      const twice = paysTwice(sources, this.clock.now());
      if (twice && !account.paysTwice) await this.jobs.enqueue(PaysTwice, { userId });
      account.paysTwice = twice;
      await this.accounts.save(account);
      return this.history.settleUnderLock(userId, sources);
    });
  }

  /**
   * Cancels a demo member's subscriptions. They have no Stripe customer, so no sync would end them.
   */
  cancelUnbilled(userId: string): Promise<void> {
    return this.transactions.runExclusive(membershipLock(userId), async () => {
      if ((await this.accounts.allOf(userId)).length > 0) return;
      for (const subscription of await this.subscriptions.of(userId, ['sandbox'])) {
        subscription.status = 'canceled';
        await this.subscriptions.save(subscription);
      }
    });
  }

  private async read(
    customerId: string,
    checkoutId?: string | null,
  ): Promise<SubscriptionReport[]> {
    const reports = await this.gateway.subscriptionsOf(customerId);
    const incomplete = reports.filter(({ status }) => status === 'incomplete');
    if (!checkoutId || incomplete.length === 0) return reports;
    // A declined card leaves its checkout open. A finished checkout means that a payment is on its
    // way.
    const awaited = await this.gateway.subscriptionFromCheckout(checkoutId);
    for (const report of incomplete) if (report.id === awaited) report.payment = 'pending';
    return reports;
  }

  private async store(account: BillingAccount, reports: SubscriptionReport[]): Promise<void> {
    const { userId, realm } = account;
    const now = this.clock.now();
    const ourPrices = await this.prices.ids();
    const unseen = new Map((await this.subscriptions.of(userId, [realm])).map((it) => [it.id, it]));
    const takenBack = (await this.disputes.of(userId, [realm])).filter(takesMoneyBack);

    for (const report of reports) {
      const item = mainItem(report, ourPrices);
      if (!item) continue;
      const subscription = unseen.get(report.id) ?? new Subscription(report.id, userId, realm);
      unseen.delete(report.id);
      const wasLeaving = subscription.isLeaving();
      const news = subscription.observe(report, item, now);
      subscription.disputed = takenBack.some((it) => it.invoiceId === subscription.paidInvoiceId);
      subscription.wasOurs ||= ourPrices.has(item.priceId);
      await this.subscriptions.save(subscription);
      if (!ourPrices.has(item.priceId)) continue;
      await this.survey.observe(subscription, report, wasLeaving);
      await this.news.announce(account, subscription, news, now);
    }

    for (const subscription of unseen.values()) {
      subscription.observeMissing();
      await this.subscriptions.save(subscription);
    }
  }
}
