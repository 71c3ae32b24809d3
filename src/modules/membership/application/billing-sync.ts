import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, HOUR, localDate } from '../../../kernel/clock';
import { hourly, Jobs, JobType } from '../../../kernel/jobs';
import { EmailChanged, Members } from '../../identity';
import { Settings } from '../../settings';
import { BillingGateway, type EventSubject, requireSetup } from '../domain/billing-gateway';
import { NightlySyncFailed } from '../domain/events';
import { BillingAccounts } from '../domain/stores';
import { withDeadline } from './billing-lock';
import { Disputes, ReadDisputes } from './disputes';
import { Reconciler } from './reconciler';
import { type TierChange, TierHistory } from './tier-history';

interface SyncReport {
  /** Customers whose subscriptions were read and stored. */
  updated: number;
  /** Customers that could not be read. Each is tried again in the background. */
  errors: number;
  changes: MemberChange[];
}

type MemberChange = TierChange & { userId: string };

const Reconcile = new JobType<{ userId: string }>('membership.reconcile');
const FollowThinEvent = new JobType<{ path: string }>('membership.follow-thin-event');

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
    private readonly disputes: Disputes,
    private readonly history: TierHistory,
    private readonly members: Members,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(Reconcile, 'billing', ({ userId }) => this.reconciler.reconcile(userId));
    this.jobs.handle(FollowThinEvent, 'billing', async ({ path }) =>
      this.queueWorkFor(await this.gateway.subjectAt(path)),
    );
    this.jobs.handle(EmailChanged, 'billing', ({ userId }) => this.updateCustomer(userId));
    this.jobs.repeat('membership.settle-lapsed', hourly, () => this.history.settleLapsed());
    this.jobs.repeat(
      'membership.nightly-sync',
      async (now) =>
        localDate(after(now, -NIGHTLY_HOUR * HOUR), (await this.settings.get()).timeZone),
      () => this.syncNightly(),
    );
  }

  /** Resolves once the work is durably queued, whether or not Stripe can be reached. */
  async receiveWebhook(body: Buffer, signature: string): Promise<void> {
    await this.queueWorkFor(this.gateway.subjectOfEvent(body, signature));
  }

  async syncOne(userId: string): Promise<void> {
    await this.members.get(userId);
    requireSetup(this.gateway);
    await withDeadline(async () => {
      await this.disputes.catchUp();
      await this.reconciler.reconcile(userId);
    });
  }

  async syncAll(): Promise<SyncReport> {
    const setup = requireSetup(this.gateway);
    const report: SyncReport = { updated: 0, errors: 0, changes: [] };
    await this.disputes.catchUp();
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

  /** Leaves out the members who have been deleted since. */
  async withAddresses(changes: MemberChange[]): Promise<(MemberChange & { email: string })[]> {
    const named = [];
    for (const change of changes) {
      const member = await this.members.find(change.userId);
      if (member) named.push({ ...change, email: member.email });
    }
    return named;
  }

  private async queueWorkFor(subject: EventSubject | null): Promise<void> {
    const { setup } = this.gateway;
    if (!subject || !setup) return;
    if ('path' in subject) await this.jobs.enqueue(FollowThinEvent, subject);
    else if ('disputeId' in subject) await this.jobs.enqueue(ReadDisputes, subject);
    else {
      const account = await this.accounts.byCustomer(subject.customerId, setup.realm);
      // Stripe sends several events for one payment, and one read answers them all.
      if (account) await this.jobs.enqueueUnlessWaiting(Reconcile, { userId: account.userId });
    }
  }

  private async tryToSync(userId: string, report: SyncReport): Promise<boolean> {
    // The cause is not logged here: the job that is queued to try again will log it.
    const change = await this.reconciler.reconcile(userId).catch(() => 'failed' as const);
    if (change === 'failed') return false;
    report.updated += 1;
    if (change) report.changes.push({ userId, ...change });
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
