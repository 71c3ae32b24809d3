import { Injectable, type OnModuleInit } from '@nestjs/common';
import { countOf } from '../../../shared/format/count-of';
import { matchMinutes } from '../../../shared/match/format';
import { matchTitle } from '../../../shared/match/match';
import { type TeamEvent, TeamEvents } from '../../teams';
import { type Match, MatchStore } from '../domain/match';

/** Only for the length of a calendar's entry. */
const BREAK_MINUTES = 5;

/** Puts matches in the team's feed and on its printed season. Neither has a score or a line-up. */
@Injectable()
export class MatchCalendar implements OnModuleInit {
  constructor(
    private readonly store: MatchStore,
    private readonly events: TeamEvents,
  ) {}

  onModuleInit(): void {
    this.events.register(async (team) => (await this.store.ofTeam(team.id)).map(eventOf));
  }
}

function eventOf(match: Match): TeamEvent {
  const { id, date, time, format, isCancelled, revision, updatedAt } = match;
  const { onField, periods, periodMinutes } = format;
  return {
    ...{ id, date, time, isCancelled, revision, updatedAt },
    minutes: matchMinutes(format) + (periods - 1) * BREAK_MINUTES,
    title: matchTitle(match),
    description: `${onField} a side, ${countOf(periods, 'period')} of ${countOf(periodMinutes, 'minute')}.`,
  };
}
