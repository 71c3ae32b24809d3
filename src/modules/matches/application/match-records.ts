import { Injectable } from '@nestjs/common';
import type { PersonalData } from '../../../kernel/personal-data';
import { TeamRecords } from '../../teams';
import { MatchStore } from '../domain/match';
import { MatchViews, type MatchWithLog } from './match-views';

/** Matches are in the head coach's export, as the roster is. No event says which coach tapped it. */
@Injectable()
export class MatchRecords implements PersonalData {
  readonly tables = {} as const;

  constructor(
    private readonly store: MatchStore,
    private readonly views: MatchViews,
    private readonly teams: TeamRecords,
  ) {}

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const matches: MatchWithLog[] = [];
    for (const team of await this.teams.headedBy(userId))
      for (const match of await this.store.ofTeam(team.id))
        matches.push(await this.views.withLog(team, match));
    return { matches };
  }
}
