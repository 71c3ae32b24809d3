import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { PersonalData } from '../../../kernel/personal-data';
import type { Origin } from '../../../shared/growth/origin';
import { JourneyStore, keptOrigin, type Milestone, sourceOf } from '../domain/journey';

/** Where each member came from and how far they got. The analytics module reports on it. */
@Injectable()
export class Journeys implements PersonalData {
  readonly tables = { member_journeys: 'deleted' } as const;

  constructor(
    private readonly store: JourneyStore,
    private readonly clock: Clock,
  ) {}

  cameFrom(userId: string, given: Partial<Origin>): Promise<void> {
    const origin = keptOrigin(given);
    return this.store.setOrigin(userId, origin, sourceOf(origin));
  }

  /** It stays reached when the plan or team is deleted. */
  reach(userId: string, milestone: Milestone): Promise<void> {
    return this.store.reach(userId, milestone, this.clock.now());
  }

  see(userId: string): Promise<void> {
    return this.store.see(userId, this.clock.now());
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    return { journey: await this.store.of(userId) };
  }
}
