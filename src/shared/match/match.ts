import type { MatchFormat } from './format';
import type { Played } from './pitch';
import type { MatchState, Score } from './state';

export const MATCH_LIMITS = {
  opponent: 60,
  /** For each team. */
  matches: 500,
  /** In one match's log, and in one request. */
  events: 1000,
  eventsAtOnce: 200,
  /** In one undo. */
  undoes: 50,
} as const;

export interface MatchDetails {
  /** YYYY-MM-DD and HH:MM in the team's time zone. */
  date: string;
  time: string;
  /** May be empty. */
  opponent: string;
  format: MatchFormat;
  isCancelled: boolean;
}

export const MATCH_STATUSES = ['coming', 'started', 'finished'] as const;

/** What a log comes to. */
export interface MatchResult {
  status: (typeof MATCH_STATUSES)[number];
  score: Score | null;
  /** Everyone who was there for some of the play. */
  players: (Played & { playerId: string })[];
}

export type MatchSummary = MatchDetails & { id: string; result: MatchResult };

export function resultOf({ phase, score, played }: MatchState): MatchResult {
  return {
    status: phase === 'before' ? 'coming' : phase === 'over' ? 'finished' : 'started',
    score,
    players: Object.entries(played).map(([playerId, record]) => ({ playerId, ...record })),
  };
}

export function matchTitle({ opponent }: Pick<MatchDetails, 'opponent'>): string {
  return opponent ? `Match against ${opponent}` : 'Match';
}
