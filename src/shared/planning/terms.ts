import type { Area, DrillAreas } from '../drills/area';
import type { Level, OddRole, Phase, Position } from '../drills/terms';
import type { DrillKit } from './drill-kit';

/** How many there are of each item. */
export type Kit = Record<string, number>;

/** What planning needs to know of a drill. All of it is public, and null means unknown. */
export interface PlannableDrill extends DrillKit, DrillAreas {
  id: string;
  title: string;
  categories: string[];
  tags?: string[];
  level: Level | null;
  position: Position | null;
  ageMin: number | null;
  ageMax: number | null;
  playersMin: number | null;
  playersMax: number | null;
  /** How many of one group play at the same time. */
  playersAtOnce?: number | null;
  minutes: number | null;
  phase: Phase | null;
  involvesHeading: boolean | null;
  oddRole: OddRole | null;
  preventsInjury?: boolean;
  /** The items of `equipment` that a coach can do without. */
  optionalKit?: string[];
  /** Only on a coach's own drill. */
  own?: { source: { id: string | null } | null };
}

/** Who is coming, and with what. */
export interface Squad {
  age: number;
  players: number;
  /** All the kit that the coach has. If this is left out, any amount of kit is assumed. */
  equipment?: Kit | null;
  /** The ground for all groups together. If this is left out, there is room for anything. */
  space?: Area | null;
}

/** A squad, and what its practice should be about. */
export interface Wish extends Squad {
  category?: string | null;
  /** The id of one of `PROBLEMS`. It takes the place of `category`. */
  problem?: string | null;
}

export interface PracticeRequest extends Wish {
  minutes: number;
  seed?: number | string;
}

export const PLAN_LIMITS = {
  age: { min: 3, max: 99 },
  players: { min: 2, max: 60 },
  minutes: { min: 15, max: 180 },
  /** Each side of a space, in metres. */
  space: { min: 5, max: 200 },
  blockMinutes: { min: 1, max: 180 },
  blocks: 30,
  title: 100,
  notes: 2000,
  freePlans: 3,
  /** The limit for Pro members too. Two practices a week take nineteen years to reach it. */
  plans: 2000,
} as const;

/** The title of a plan that was saved without one. */
export const UNTITLED_PLAN = 'Practice';

/** Nothing may involve heading up to this age. */
export const NO_HEADING_UP_TO = 10;
