import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Transactions } from '../../../kernel/transactions';
import type { Tier } from '../../../kernel/viewer';
import { Journeys } from '../../identity';
import { isSameRecord, NO_RECORD, type ProSources, recordOf } from '../domain/pro-access';
import { type HistoryEntry, MembershipHistory } from '../domain/stores';
import { LapseNotices } from './lapse-notices';
import { Memberships } from './memberships';

export interface TierChange {
  from: Tier;
  to: Tier;
}

/** Every change to a member's subscriptions, gift or imported period takes this lock. */
export function membershipLock(userId: string): string {
  return `membership ${userId}`;
}

const MOST_ENTRIES_READ = 1000;

/** Keeps the history of each member's tier, from which revenue and churn are reported. */
@Injectable()
export class TierHistory {
  private settlingRealms?: Promise<void>;

  constructor(
    private readonly history: MembershipHistory,
    private readonly memberships: Memberships,
    private readonly notices: LapseNotices,
    private readonly journeys: Journeys,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Newest first. */
  of(userId: string): Promise<HistoryEntry[]> {
    return this.history.of(userId, MOST_ENTRIES_READ);
  }

  /** When the member last went from Free to Pro. Null for a Free member. */
  async proSince(userId: string): Promise<Date | null> {
    const history = await this.of(userId);
    const lastFree = history.findIndex(({ tier }) => tier === 'free');
    return (lastFree < 0 ? history.at(-1) : history[lastFree - 1])?.at ?? null;
  }

  /** Adds an entry if the member's tier or payment has changed. Safe to call at any time. */
  settle(userId: string): Promise<TierChange | null> {
    return this.transactions.runExclusive(membershipLock(userId), async () =>
      this.settleUnderLock(userId, await this.memberships.proSources(userId)),
    );
  }

  /** For a caller that holds the member's lock, and has read their sources since its last change to them. */
  async settleUnderLock(userId: string, sources: ProSources): Promise<TierChange | null> {
    const now = this.clock.now();
    const [before = NO_RECORD] = await this.history.of(userId, 1);
    const record = recordOf(sources, now);
    if (!isSameRecord(before, record)) await this.history.append(userId, { ...record, at: now });
    else if (before.lapsesAt?.getTime() !== record.lapsesAt?.getTime()) {
      await this.history.reschedule(userId, record.lapsesAt);
    }
    if (record.tier === 'pro' && record.realm && !isSameRecord(before, record))
      await this.journeys.reach(userId, 'subscription');
    await this.notices.announce(userId, { before, after: record, sources, now });
    return before.tier === record.tier ? null : { from: before.tier, to: record.tier };
  }

  /**
   * Updates the history for changes that Stripe sends no event for: a grace period or gift that ran
   * out, or a switch between the sandbox, test mode and live mode.
   */
  async settleLapsed(): Promise<void> {
    await (this.settlingRealms ??= this.settleRealms().finally(() => {
      this.settlingRealms = undefined;
    }));
    for (const userId of await this.history.lapsedMembers(this.clock.now()))
      await this.settle(userId);
  }

  /** Closes the history of a member who is being deleted, so that they stop counting as Pro. */
  close(userId: string): Promise<void> {
    return this.transactions.runExclusive(membershipLock(userId), async () => {
      const [before = NO_RECORD] = await this.history.of(userId, 1);
      if (before.tier === 'free') return;
      await this.history.append(userId, {
        ...NO_RECORD,
        realm: before.realm,
        at: this.clock.now(),
      });
    });
  }

  private async settleRealms(): Promise<void> {
    const realms = this.memberships.countedRealms();
    if (await this.history.isSettledFor(realms)) return;
    for (const userId of await this.history.membersOutOfStepWith(realms)) await this.settle(userId);
    await this.history.markSettledFor(realms);
  }
}
