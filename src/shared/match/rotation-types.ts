import type { MatchFormat, ShiftTime } from './format';
import type { Lineup, PositionId } from './positions';

export interface PlayerTotals {
  minutes: number;
  starts: number;
  /** A turn is a period in which the player kept goal, for all or part of it. */
  turnsInGoal: number;
}

export interface RotationPlayer {
  id: string;
  /** True if left out. */
  canKeep?: boolean;
  /** In match minutes. A player is on only for shifts that lie wholly between the two. */
  from?: number;
  until?: number;
  /** From the season's earlier matches. */
  season?: PlayerTotals;
}

/** One cell of the grid, fixed by the coach. `GK` puts a player in goal, willing or not. */
export interface Pin {
  playerId: string;
  /** The shift's `index`. */
  shift: number;
  place: 'on' | 'off' | PositionId;
}

/** A match under way. */
export interface SoFar {
  /**
   * The match minute to plan from. At a shift's start, that shift is planned freely: so for a change
   * that is due or overdue, give the start of the shift that it begins. Inside a shift, those in
   * `lineup` stay on until it ends, and only empty places are filled.
   */
  minute: number;
  /** What each has really played in this match, by id. `minutes` includes `minutesInGoal`. */
  played: Record<string, { minutes: number; minutesInGoal: number; turnsInGoal: number }>;
  lineup: Lineup;
  /** Who sat out the shift before the first one planned. */
  justSat: string[];
}

export interface RotationRequest {
  /** Must be within the limits: see `formatError`. */
  format: MatchFormat;
  /** Those who are there for some of the match. */
  players: RotationPlayer[];
  /** Oldest first. Where pins clash, the newer holds. */
  pins?: Pin[];
  soFar?: SoFar;
  /** The shifts that the coach has already seen. Of equally fair rotations, the most alike is chosen. */
  seen?: Pick<Shift, 'index' | 'lineup'>[];
}

export interface Change {
  /** "On for, off for". One id is null when the side grows or shrinks. `position` is the one taken, if any. */
  swaps: { on: string | null; off: string | null; position: PositionId }[];
  /** Those who stay on in another position. */
  moves: { playerId: string; from: PositionId; to: PositionId }[];
}

export interface Shift extends ShiftTime {
  /** Ids, with the keeper. */
  onField: string[];
  keeper: string | null;
  lineup: Lineup;
  /** Those who are there for the whole shift and sit it out. */
  bench: string[];
  /** What happens as the shift begins. Empty at kick-off. */
  change: Change;
}

export const UNFAIR_REASONS = [
  'pins',
  'arrival',
  'leaving',
  'keeping',
  'covering',
  'played',
] as const;

/** A player whose minutes are more than a shift away from others'. */
export interface Unfairness {
  playerId: string;
  gets: 'more' | 'fewer';
  /**
   * `pins`: theirs or others'. `arrival`, `leaving`: they miss part of the match. `keeping`: too few
   * will go in goal. `covering`: they fill in while others are away. `played`: too little of the
   * match is left to level what has been played.
   */
  reason: (typeof UNFAIR_REASONS)[number];
}

export interface Rotation {
  /** From `soFar.minute` on, if that is given. The first may then be short. */
  shifts: Shift[];
  /** For each player in the request's order, over the whole match. */
  players: { id: string; minutes: number; sitsTwice: boolean }[];
  /** Empty when all minutes are within a shift of each other. */
  unfair: Unfairness[];
}

export const OBSTACLES = ['too_few_players', 'no_keeper', 'pins_clash'] as const;

/** Why a request can't be met as it stands. */
export interface Obstacle {
  code: (typeof OBSTACLES)[number];
  /** Says what is wrong and what would work. It names nobody. */
  message: string;
  /** Null if nothing near it works, as with two players. */
  nearest: Nearest | null;
}

/** All that has to change, and the request with those changes made. */
export interface Nearest {
  /** For a button, such as "Play 5 a side". */
  label: string;
  onField?: number;
  everyoneKeeps?: true;
  dropPins?: Pin[];
  request: RotationRequest;
}
