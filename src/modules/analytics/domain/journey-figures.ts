import type { UpgradeCause } from '../../../shared/growth/upgrade-causes';
import type { Period } from './calendar';

export const DIMENSIONS = ['source', 'referrer', 'campaign', 'medium', 'page'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** Members, each counted once in a figure however often they left and came back. */
export interface Conversions {
  /** Began a trial. */
  trials: number;
  /** Paid at least once. */
  subscribers: number;
  payingNow: number;
}

export interface Milestones {
  signUps: number;
  practices: number;
  teams: number;
}

/** A null name is "not known", and an empty one "there was none". */
export interface Named {
  name: string | null;
}

export interface SignUps extends Named {
  signUps: number;
}

export interface CauseFigures extends Conversions {
  cause: UpgradeCause | null;
}

export interface DrillFigures extends Conversions {
  id: string;
  title: string;
}

/** Members who joined in one month, and to whom something happened in another. Months count from 1. */
export interface CohortCount {
  joined: number;
  month: number;
  members: number;
}

/** `month` is the one in which they began. */
export interface PaidStretches extends CohortCount {
  ended: number | null;
  /** Whether their members had never paid before. */
  isFirst: boolean;
}

/** Null is all time. Only subscriptions in `realms` count. */
export interface Scope {
  since: Date | null;
  realms: readonly string[];
}

/** None of these counts an admin. */
export abstract class JourneyFigures {
  /** Of the members who joined in the scope, as are the next three. */
  abstract milestones(scope: Scope): Promise<Milestones>;
  abstract conversions(scope: Scope): Promise<Conversions>;
  abstract signUpsBy(by: Dimension, scope: Scope): Promise<SignUps[]>;
  abstract conversionsBy(by: Dimension, scope: Scope): Promise<(Named & Conversions)[]>;
  /** Of the trials and paid stretches that began in the scope, as is the next. */
  abstract causes(scope: Scope): Promise<CauseFigures[]>;
  abstract drills(scope: Scope, limit: number): Promise<DrillFigures[]>;
  abstract lastSeen(months: Period[]): Promise<CohortCount[]>;
  abstract paidStretches(months: Period[], realms: readonly string[]): Promise<PaidStretches[]>;
}
