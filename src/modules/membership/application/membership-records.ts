import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { PersonalData } from '../../../kernel/personal-data';
import { Members } from '../../identity';
import type { Dispute } from '../domain/dispute';
import { paysTwice, type ProSources } from '../domain/pro-access';
import {
  BillingAccounts,
  CancellationRecords,
  DisputeRecords,
  type HistoryEntry,
  Subscriptions,
} from '../domain/stores';
import type { Subscription } from '../domain/subscription';
import { type Membership, Memberships } from './memberships';
import { TierHistory } from './tier-history';

type SubscriptionOutline = Pick<
  Subscription,
  'id' | 'status' | 'monthlyAmount' | 'currency' | 'startedAt' | 'periodEnd'
>;

interface MembershipDetails {
  membership: Membership;
  imported: ProSources['imported'];
  gift: ProSources['gift'];
  /** Those that have not ended, newest first. */
  subscriptions: SubscriptionOutline[];
  paysTwice: boolean;
  disputes: Dispute[];
  history: HistoryEntry[];
}

/** All that is stored about one member's membership, for an admin and for the member's export. */
@Injectable()
export class MembershipRecords implements PersonalData {
  readonly tables = {
    billing_accounts: 'deleted',
    billing_leases: 'deleted',
    subscriptions: 'deleted',
    disputes: 'anonymised',
    cancellations: 'deleted',
    imported_periods: 'deleted',
    gifts: 'deleted',
    member_standings: 'deleted',
    membership_history: 'anonymised',
  } as const;

  constructor(
    private readonly memberships: Memberships,
    private readonly history: TierHistory,
    private readonly subscriptions: Subscriptions,
    private readonly accounts: BillingAccounts,
    private readonly disputes: DisputeRecords,
    private readonly cancellations: CancellationRecords,
    private readonly members: Members,
    private readonly clock: Clock,
  ) {}

  async details(userId: string): Promise<MembershipDetails> {
    await this.members.get(userId);
    const sources = await this.memberships.proSources(userId);
    return {
      membership: await this.memberships.of(userId),
      imported: sources.imported,
      gift: sources.gift,
      subscriptions: sources.subscriptions
        .filter((subscription) => !subscription.hasEnded())
        .map(({ id, status, monthlyAmount, currency, startedAt, periodEnd }) => ({
          id,
          status,
          monthlyAmount,
          currency,
          startedAt,
          periodEnd,
        })),
      paysTwice: paysTwice(sources, this.clock.now()),
      disputes: await this.disputes.of(userId, this.memberships.countedRealms()),
      history: await this.history.of(userId),
    };
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const { membership, imported, gift, disputes, history } = await this.details(userId);
    const accounts = await this.accounts.allOf(userId);
    const subscriptions = await this.subscriptions.of(
      userId,
      accounts.map(({ realm }) => realm),
    );
    return {
      membership,
      importedPeriod: imported,
      gift,
      billingCustomers: accounts.map(({ realm, customerId }) => ({ realm, customerId })),
      subscriptions,
      disputes,
      cancellations: await this.cancellations.of(userId),
      membershipHistory: history,
    };
  }
}
