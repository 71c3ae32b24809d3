import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { Jobs } from '../../../kernel/jobs';
import type { PersonalData } from '../../../kernel/personal-data';
import { SubscriptionStarted, TrialStarted } from '../../membership';
import { DemandLog, missedSearchText } from '../domain/demand';

const MISSED_SEARCHES_KEPT = 1000;
/** A drill gets the credit for an upgrade that follows within this time. */
const CREDIT_WINDOW = 7 * DAY;

/** Notes searches that found nothing, and which locked drills lead members to upgrade. */
@Injectable()
export class Demand implements OnModuleInit, PersonalData {
  readonly tables = { locked_drill_hits: 'deleted' } as const;

  constructor(
    private readonly log: DemandLog,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    // The first charge after a trial comes too late for the credit. A hit is credited only once.
    for (const event of [SubscriptionStarted, TrialStarted])
      this.jobs.handle(event, 'upkeep', ({ userId }) =>
        this.log.creditUpgrade(userId, after(this.clock.now(), -CREDIT_WINDOW)),
      );
  }

  async searchMissed(terms: string[]): Promise<void> {
    const text = missedSearchText(terms);
    if (text) await this.log.countMissedSearch(text, this.clock.now(), MISSED_SEARCHES_KEPT);
  }

  lockedDrillHit(userId: string, drillUid: number): Promise<void> {
    return this.log.noteLockedHit(userId, drillUid, this.clock.now());
  }

  /** The uid of the drill that an upgrade now would be credited to. */
  recentLockedDrill(userId: string): Promise<number | null> {
    return this.log.lockedHitSince(userId, after(this.clock.now(), -CREDIT_WINDOW));
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { lastLockedDrillOpened: await this.log.lastLockedHit(userId) };
  }
}
