import { Injectable } from '@nestjs/common';
import type { TeamEvent } from '../domain/calendar';
import type { Team } from '../domain/team';

type EventSource = (team: Team) => Promise<TeamEvent[]>;

/** What a later module adds to a team's feed and printed season. It registers in `onModuleInit`. */
@Injectable()
export class TeamEvents {
  private readonly sources: EventSource[] = [];

  register(source: EventSource): void {
    this.sources.push(source);
  }

  async of(team: Team): Promise<TeamEvent[]> {
    const events: TeamEvent[] = [];
    for (const source of this.sources) events.push(...(await source(team)));
    return events;
  }
}
