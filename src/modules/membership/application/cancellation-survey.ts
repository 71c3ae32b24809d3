import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Members } from '../../identity';
import type { SubscriptionReport } from '../domain/billing-gateway';
import type { Cancellation, CancellationAnswer, CancellationReason } from '../domain/cancellation';
import { CancellationRecords } from '../domain/stores';
import type { Subscription } from '../domain/subscription';
import { type Membership, Memberships } from './memberships';

export interface MemberAnswer extends CancellationAnswer {
  userId: string;
  email: string;
  canceledAt: Date;
  inTrial: boolean;
  isKept: boolean;
}

export interface SurveyReport {
  canceled: number;
  /** How many of them were answered. */
  total: number;
  reasons: { reason: CancellationReason; count: number }[];
  items: MemberAnswer[];
}

/** Asks a member why they canceled, after the fact, and reports the answers. */
@Injectable()
export class CancellationSurvey {
  constructor(
    private readonly records: CancellationRecords,
    private readonly memberships: Memberships,
    private readonly members: Members,
    private readonly clock: Clock,
  ) {}

  /**
   * Opens the question when a cancellation is first seen. An answer in Stripe's portal closes it,
   * and may come in a later report. Taking the cancellation back withdraws it.
   */
  async observe(
    subscription: Subscription,
    { isCanceledOnRequest, cancellationAnswer }: SubscriptionReport,
    wasLeaving: boolean,
  ): Promise<void> {
    if (wasLeaving && !subscription.isLeaving()) await this.records.remove(subscription.id, 'open');
    if (!isCanceledOnRequest || !subscription.hasGivenPro) return;
    if (!wasLeaving) await this.add(subscription, 'open');
    if (!cancellationAnswer) return;
    const held = await this.records.of(subscription.userId);
    if (held.some((it) => it.subscriptionId === subscription.id && it.state !== 'answered'))
      await this.records.answer(subscription.id, cancellationAnswer);
  }

  /** For a cancellation by the site, which Stripe reports just as it does a member's own request. */
  async withoutAsking(subscription: Subscription, cancel: () => Promise<void>): Promise<void> {
    // Noted first, because Stripe's webhook may come before its answer.
    await this.add(subscription, 'by-site');
    try {
      await cancel();
    } catch (error) {
      await this.records.remove(subscription.id, 'by-site');
      throw error;
    }
  }

  /** Null declines to answer, and leaves an earlier answer as it is. */
  async reply(userId: string, answer: CancellationAnswer | null): Promise<Membership> {
    const { subscriptions } = await this.memberships.proSources(userId);
    const latest = (await this.records.of(userId)).find(({ subscriptionId }) =>
      subscriptions.some(({ id }) => id === subscriptionId),
    );
    if (!latest) throw new AppError('not_found', 'You have not canceled a subscription.');
    if (answer) await this.records.answer(latest.subscriptionId, answer);
    else await this.records.decline(latest.subscriptionId);
    return this.memberships.of(userId);
  }

  async report(limit: number, offset: number): Promise<SurveyReport> {
    const realms = this.memberships.countedRealms();
    const report: SurveyReport = { canceled: 0, total: 0, reasons: [], items: [] };
    for (const { reason, count } of await this.records.counts(realms)) {
      report.canceled += count;
      if (!reason) continue;
      report.total += count;
      report.reasons.push({ reason, count });
    }
    const rows = await this.records.answered(realms, limit, offset);
    const members = await this.members.findMany(rows.map(({ userId }) => userId));
    for (const { userId, canceledAt, inTrial, isKept, reason, comment } of rows) {
      const email = members.find(({ id }) => id === userId)?.email;
      if (email) report.items.push({ userId, email, canceledAt, inTrial, isKept, reason, comment });
    }
    return report;
  }

  private add(
    { id: subscriptionId, userId, realm, trialUnpaid: inTrial }: Subscription,
    state: Cancellation['state'],
  ): Promise<void> {
    const canceledAt = this.clock.now();
    return this.records.add({ subscriptionId, userId, realm, canceledAt, inTrial, state });
  }
}
