import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { Jobs, JobType } from '../../../kernel/jobs';
import { Transactions } from '../../../kernel/transactions';
import { BillingGateway, type DisputeReport } from '../domain/billing-gateway';
import { isNewsToOwner } from '../domain/dispute';
import { FormerMemberDisputed, PaymentDisputed } from '../domain/events';
import { BillingAccounts, DisputeRecords, KnownPrices } from '../domain/stores';
import { membershipLock } from './tier-history';
import { Reconciler } from './reconciler';

/** Without an id, all recent ones are read. */
export const ReadDisputes = new JobType<{ disputeId?: string }>('membership.read-disputes');

/** An older dispute can't concern a payment whose period is still running. */
const RECENT = 400 * DAY;

/** Stores members' disputes, because Stripe shows them on neither subscriptions nor invoices. */
@Injectable()
export class Disputes implements OnModuleInit {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly accounts: BillingAccounts,
    private readonly records: DisputeRecords,
    private readonly prices: KnownPrices,
    private readonly reconciler: Reconciler,
    private readonly transactions: Transactions,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(ReadDisputes, 'billing', async ({ disputeId }) => {
      for (const userId of await this.read(disputeId)) await this.reconciler.reconcile(userId);
    });
  }

  /** Reads recent disputes before a sync. If that fails, a job tries again and logs the cause. */
  async catchUp(): Promise<void> {
    await this.read().catch(() => this.jobs.enqueue(ReadDisputes, {}));
  }

  /** Resolves to the members whose disputes were stored. */
  private async read(disputeId?: string): Promise<Set<string>> {
    const ticket = await this.accounts.nextReadTicket();
    const reports = disputeId
      ? [await this.gateway.dispute(disputeId)]
      : await this.gateway.disputesSince(after(this.clock.now(), -RECENT));
    const members = new Set<string>();
    for (const report of reports) {
      const userId = report && (await this.store(report, ticket));
      if (userId) members.add(userId);
    }
    return members;
  }

  private async store(
    { paymentId, ...dispute }: DisputeReport,
    ticket: number,
  ): Promise<string | null> {
    const realm = this.gateway.setup?.realm;
    const invoice = paymentId && (await this.gateway.invoicePaidBy(paymentId));
    if (!realm || !invoice) return null;
    const { id, amount, currency } = dispute;
    const userId = (await this.accounts.byCustomer(invoice.customerId, realm))?.userId ?? null;
    if (!userId && !(await this.hasSubscribedToPro(invoice.customerId))) return null;
    await this.transactions.runExclusive(membershipLock(userId ?? id), async () => {
      const before = await this.records.find(id);
      const stored = { ...dispute, invoiceId: invoice.id };
      const isSaved = await this.records.save({ userId, realm }, stored, ticket);
      if (!isSaved || !isNewsToOwner(before, dispute, this.clock.now())) return;
      if (userId) await this.jobs.enqueue(PaymentDisputed, { userId });
      else await this.jobs.enqueue(FormerMemberDisputed, { id, amount, currency });
    });
    return userId;
  }

  /** The Stripe account may sell other things too. */
  private async hasSubscribedToPro(customerId: string): Promise<boolean> {
    const ours = await this.prices.ids();
    const reports = await this.gateway.subscriptionsOf(customerId);
    return reports.some(({ items }) => items.some(({ priceId }) => ours.has(priceId)));
  }
}
