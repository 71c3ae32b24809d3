import { isDeepStrictEqual } from 'node:util';
import type { MatchEvent } from '../../../shared/match/events';
import { formatForAge, type MatchFormat } from '../../../shared/match/format';
import { type MatchDetails, type MatchResult, resultOf } from '../../../shared/match/match';
import { matchState } from '../../../shared/match/state';

/** Its result and its log name children by their aliases. */
export class Match implements MatchDetails {
  id: string;
  teamId: string;
  date: string;
  time: string;
  opponent: string;
  format: MatchFormat;
  isCancelled: boolean;
  revision = 0;
  /** What the log comes to if nothing more is tapped. */
  result: MatchResult = { status: 'coming', score: null, players: [] };
  /** Until then a period is running, and the result has to be worked out from the log. */
  settlesAt: Date | null = null;
  createdAt: Date;
  /** When the details last changed. */
  updatedAt: Date;

  constructor(id: string, teamId: string, details: MatchDetails, now: Date) {
    this.id = id;
    this.teamId = teamId;
    this.date = details.date;
    this.time = details.time;
    this.opponent = details.opponent;
    this.format = details.format;
    this.isCancelled = details.isCancelled;
    this.createdAt = now;
    this.updatedAt = now;
  }

  /** False if it is like that already. */
  revise(changes: Partial<MatchDetails>, now: Date): boolean {
    const fields = Object.keys(changes) as (keyof MatchDetails)[];
    if (fields.every((field) => isDeepStrictEqual(this[field], changes[field]))) return false;
    Object.assign(this, changes);
    this.revision += 1;
    this.updatedAt = now;
    return true;
  }

  isRunning(now: Date): boolean {
    return this.settlesAt !== null && this.settlesAt > now;
  }

  settle(events: MatchEvent[]): void {
    const state = matchState({ format: this.format, events }, { now: Infinity });
    this.result = resultOf(state);
    this.settlesAt = state.settlesAt === null ? null : new Date(state.settlesAt);
  }
}

/**
 * That of the match that was added or changed last, or else the age's. A match that was played with an
 * empty bench may have been made smaller just for that day, so the others come first.
 */
export function usualFormat(age: number, matches: Match[]): MatchFormat {
  const latestFirst = matches.toSorted((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  const usual = latestFirst.find(
    ({ result, format }) => result.status === 'coming' || result.players.length > format.onField,
  );
  return (usual ?? latestFirst[0])?.format ?? formatForAge(age);
}

export abstract class MatchStore {
  /** Finds any team's. */
  abstract find(id: string): Promise<Match | null>;
  /** The earliest first. */
  abstract ofTeam(teamId: string): Promise<Match[]>;
  abstract save(match: Match): Promise<void>;
  abstract delete(id: string): Promise<void>;
  abstract eventsOf(matchId: string): Promise<MatchEvent[]>;
  /** Call it under the team's lock, with events that the log doesn't have. */
  abstract addEvents(matchId: string, events: MatchEvent[]): Promise<void>;
}
