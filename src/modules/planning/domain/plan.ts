import type { Area } from '../../../shared/drills/area';
import type { Phase } from '../../../shared/drills/terms';
import type { Kit } from '../../../shared/planning/terms';

export interface Block {
  /** Names the block within its plan, from one save to the next. */
  key: string;
  /**
   * Null for free text, and once the drill is gone for good. An own drill is one of the plan's owner or
   * of its team's present staff, and whoever may read the plan reads it.
   */
  drillUid: number | null;
  isFreeText: boolean;
  /** A drill's title and phase are those that it had when it was last published. */
  title: string;
  phase: Phase | null;
  minutes: number;
  notes: string;
  reason: string;
  /** 0 is the drill as written, n its nth progression, and -n its nth regression. */
  variation: number;
}

export type DrillTitle = Pick<Block, 'title' | 'phase'> & { uid: number };

export interface PlanDetails {
  title: string;
  /** YYYY-MM-DD and HH:MM, wherever the coach is. */
  date: string | null;
  time: string | null;
  age: number;
  players: number;
  category: string | null;
  /** The kit at hand. Null puts no limit on it. */
  equipment: Kit | null;
  /** The ground for all groups together. Null puts no limit on it. */
  space: Area | null;
  /** The id of the problem that the practice is meant to mend. */
  problem: string | null;
  notes: string;
}

export const BLANK_DETAILS = {
  title: '',
  date: null,
  time: null,
  category: null,
  equipment: null,
  space: null,
  problem: null,
  notes: '',
};

export interface Plan extends PlanDetails {
  id: string;
  userId: string;
  /** Set for a team's practice, which belongs to the head coach but is not one of their own plans. */
  teamId: string | null;
  blocks: Block[];
  version: number;
  shareToken: string | null;
  createdAt: Date;
  updatedAt: Date;
}

export type ListedPlan = Pick<
  Plan,
  'id' | 'title' | 'date' | 'time' | 'age' | 'players' | 'updatedAt'
> & { minutes: number; blockCount: number; drillUids: number[]; isShared: boolean };

export interface PlanPage {
  /** Without it, all the plans. */
  limit?: number;
  offset?: number;
  /**
   * The coach's date. With it the next practice comes first, then those without a date, then the past
   * from the latest back. Without it, the plan that was changed last comes first.
   */
  today?: string | null;
}

export function drillUidsOf(blocks: readonly Block[]): number[] {
  return blocks.flatMap(({ drillUid }) => drillUid ?? []);
}

export abstract class PlanStore {
  /** Finds any member's plan. The caller checks who may see it. */
  abstract find(id: string): Promise<Plan | null>;
  abstract findMany(ids: string[]): Promise<Plan[]>;
  abstract sharedBy(token: string): Promise<Plan | null>;
  /** Like `count` and `recentDrillUids`, it leaves out the practices of the member's teams. */
  abstract list(userId: string, page: PlanPage): Promise<ListedPlan[]>;
  abstract allOf(userId: string): Promise<Plan[]>;
  abstract count(userId: string): Promise<number>;
  /** The drills in the plans that the member made last. */
  abstract recentDrillUids(userId: string, plans: number): Promise<number[]>;
  /** Call it in a transaction. */
  abstract saveAll(plans: Plan[]): Promise<void>;
  /** Gives the blocks of these drills their title and phase, in every plan. */
  abstract retitleBlocks(drills: DrillTitle[]): Promise<void>;
  /** Marks the plans with this drill as changed, without making a new version of them. */
  abstract touchHolding(drillUid: number, now: Date): Promise<void>;
  abstract deleteAll(ids: string[]): Promise<void>;
  abstract idsOfTeam(teamId: string): Promise<string[]>;
  abstract drillUidsOfTeam(teamId: string): Promise<number[]>;
  abstract setOwnerOfTeam(teamId: string, userId: string): Promise<void>;
}
