import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, HOUR, localDate } from '../../../kernel/clock';
import { hourly, Jobs, JobType } from '../../../kernel/jobs';
import { EmailChanged, Members } from '../../identity';
import { Settings } from '../../settings';
import { BillingGateway, billingNotSetUp } from '../domain/billing-gateway';
import { NightlySyncFailed } from '../domain/events';
import { BillingAccounts } from '../domain/stores';
import { Memberships, type TierChange } from './memberships';
import { Reconciler } from './reconciler';

interface SyncReport {
  /** Customers whose subscriptions were read and stored. */
  updated: number;
  /** Customers that could not be read. Each is tried again in the background. */
  errors: number;
  changes: (TierChange & { userId: string; email: string })[];
}

const Reconcile = new JobType<{ userId: string }>('membership.reconcile');

// Five at once stays under Stripe's 25 requests a second in test mode.
const AT_ONCE = 5;
/** After this many failures in a row Stripe is taken to be down, and the rest are only queued. */
const FAILURES_TO_STOP = 10;
const NIGHTLY_HOUR = 3;

/** Everything that reconciles without a member asking: webhooks, the nightly sync and Sync All. */
@Injectable()
export class BillingSync implements OnModuleInit {
  constructor(
    private readonly gateway: BillingGateway,
    private readonly accounts: BillingAccounts,
    private readonly reconciler: Reconciler,
    private readonly memberships: Memberships,
    private readonly members: Members,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(Reconcile, 'billing', ({ userId }) => this.reconciler.reconcile(userId));
    this.jobs.handle(EmailChanged, 'billing', ({ userId }) => this.updateCustomer(userId));
    this.jobs.repeat('membership.settle-lapsed', hourly, () => this.memberships.settleLapsed());
    this.jobs.repeat(
      'membership.nightly-sync',
      async (now) =>
        localDate(after(now, -NIGHTLY_HOUR * HOUR), (await this.settings.get()).timeZone),
      () => this.syncNightly(),
    );
  }

  /** Resolves once the work is durably queued, whether or not Stripe can be reached. */
  async receiveWebhook(body: Buffer, signature: string): Promise<void> {
    const customerId = this.gateway.customerInEvent(body, signature);
    const { setup } = this.gateway;
    const account =
      customerId && setup && (await this.accounts.byCustomer(customerId, setup.realm));
    if (account) await this.jobs.enqueue(Reconcile, { userId: account.userId });
  }

  async syncAll(): Promise<SyncReport> {
    const { setup } = this.gateway;
    if (!setup) throw billingNotSetUp();
    const report: SyncReport = { updated: 0, errors: 0, changes: [] };
    let failuresInARow = 0;
    let page = await this.accounts.page(setup.realm, null, AT_ONCE);

    while (page.length > 0) {
      await Promise.all(
        page.map(async ({ userId }) => {
          if (failuresInARow < FAILURES_TO_STOP && (await this.tryToSync(userId, report))) {
            failuresInARow = 0;
            return;
          }
          failuresInARow += 1;
          report.errors += 1;
          await this.jobs.enqueue(Reconcile, { userId });
        }),
      );
      page = await this.accounts.page(setup.realm, page.at(-1)?.userId ?? null, AT_ONCE);
    }
    return report;
  }

  private async tryToSync(userId: string, report: SyncReport): Promise<boolean> {
    // The job that is queued for a failure logs its cause.
    const change = await this.reconciler.reconcile(userId).catch(() => 'failed' as const);
    if (change === 'failed') return false;
    report.updated += 1;
    const member = change && (await this.members.find(userId));
    if (member) report.changes.push({ userId, email: member.email, ...change });
    return true;
  }

  private async syncNightly(): Promise<void> {
    if (!this.gateway.setup) return;
    const { errors } = await this.syncAll();
    if (errors > 0) await this.jobs.enqueue(NightlySyncFailed, { errors });
  }

  /** Stripe sends receipts and the portal's login link to the customer's address. */
  private async updateCustomer(userId: string): Promise<void> {
    const account = await this.reconciler.accountOf(userId);
    const member = await this.members.find(userId);
    if (!account || !member) return;
    await this.gateway.updateCustomer(account.customerId, {
      userId,
      email: member.email,
      name: member.fullName,
    });
  }
}
