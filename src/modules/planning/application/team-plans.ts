import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { Clock } from '../../../kernel/clock';
import { isOwnDrillId } from '../../../shared/drills/own';
import type { PlannableDrill } from '../../../shared/planning/terms';
import { PracticeDrills } from '../../catalog';
import { Journeys } from '../../identity';
import {
  BLANK_DETAILS,
  type Block,
  drillUidsOf,
  type Plan,
  type PlanDetails,
  PlanStore,
} from '../domain/plan';
import { PlanViews, type SharedPlanView } from './plan-views';

interface Owner {
  id: string;
  headCoachId: string;
  staff: { userId: string }[];
}

interface DraftBlock extends Pick<Block, 'minutes' | 'reason' | 'variation'> {
  drill: Pick<PlannableDrill, 'id' | 'title' | 'phase'>;
}

/** A plan to make or change. The caller chooses a new one's id. What is absent is left as it is. */
export type TeamPlanDraft = Partial<PlanDetails> &
  Pick<PlanDetails, 'age' | 'players'> & { id: string; blocks?: DraftBlock[] };

/** It holds nothing that is ever locked. `drillId` is null for free text and for a deleted drill. */
export type TeamPlan = Omit<Plan, 'blocks' | 'shareToken'> & {
  blocks: (Block & { drillId: string | null })[];
};

/** The uids of the own drills in these plans, each once, but for those with the ids in `except`. */
export function ownDrillUidsIn(plans: Iterable<TeamPlan>, except = new Set<string>()): number[] {
  const blocks = [...plans]
    .flatMap(({ blocks }) => blocks)
    .filter(({ drillId }) => drillId && isOwnDrillId(drillId) && !except.has(drillId));
  return [...new Set(drillUidsOf(blocks))];
}

/**
 * A team's practices, many at a time and in a few statements. The caller has checked who may do this,
 * and holds the team's lock for every write.
 */
@Injectable()
export class TeamPlans {
  constructor(
    private readonly store: PlanStore,
    private readonly views: PlanViews,
    private readonly drills: PracticeDrills,
    private readonly journeys: Journeys,
    private readonly clock: Clock,
  ) {}

  /** By their ids. */
  async read(ids: string[]): Promise<Map<string, TeamPlan>> {
    const plans = await this.store.findMany(ids);
    const uids = new Set(plans.flatMap(({ blocks }) => drillUidsOf(blocks)));
    const drills = await this.drills.titlesOf([...uids]);
    return new Map(
      plans.map(({ shareToken: _shareToken, blocks, ...plan }) => [
        plan.id,
        {
          ...plan,
          blocks: blocks.map((it) => ({
            ...it,
            drillId: drills.get(it.drillUid ?? -1)?.id ?? null,
          })),
        },
      ]),
    );
  }

  /** The plan with its groups and what to bring, and its drills as the reader of its link sees them. */
  async publicView(id: string): Promise<SharedPlanView | null> {
    const plan = await this.store.find(id);
    return plan && this.views.present(plan, null);
  }

  /** Saves the plans that are new or differ, and resolves to their ids. The others keep their version. */
  async write(team: Owner, drafts: TeamPlanDraft[]): Promise<string[]> {
    const stored = await this.store.findMany(drafts.map(({ id }) => id));
    if (stored.some(({ teamId }) => teamId !== team.id))
      throw new Error("A draft has the id of a plan that is not this team's.");
    const drillIds = drafts.flatMap(({ blocks = [] }) => blocks.map(({ drill }) => drill.id));
    const uids = await this.drills.uidsOf(
      [...new Set(drillIds)],
      team.staff.map(({ userId }) => userId),
    );
    const now = this.clock.now();

    const changed = drafts.flatMap(({ blocks, ...details }): Plan[] => {
      const before = stored.find(({ id }) => id === details.id) ?? unsaved(team, details, now);
      const plan = {
        ...before,
        ...asStored(givenFields(details)),
        blocks: blocks ? blocksOf(blocks, before.blocks, uids) : before.blocks,
      };
      if (before.version > 0 && isDeepStrictEqual(plan, before)) return [];
      return [{ ...plan, version: before.version + 1, updatedAt: now }];
    });
    await this.store.saveAll(changed);
    const added = changed.find(({ version }) => version === 1);
    if (added) await this.journeys.reach(added.userId, 'practice');
    return changed.map(({ id }) => id);
  }

  async delete(teamId: string, ids: string[]): Promise<void> {
    const own = await this.store.idsOfTeam(teamId);
    await this.store.deleteAll(own.filter((id) => ids.includes(id)));
  }

  async deleteAll(teamId: string): Promise<void> {
    await this.store.deleteAll(await this.store.idsOfTeam(teamId));
  }

  /** The own drills in the team's plans, by their uids, each with its coach's id. */
  async ownDrillsIn(teamId: string): Promise<Map<number, string>> {
    return this.drills.coachesOf(await this.store.drillUidsOfTeam(teamId));
  }

  /** Takes a coach's own drills out of the team's plans, and says if there were any. The blocks stay. */
  async withdrawDrillsOf(teamId: string, coachId: string): Promise<boolean> {
    const coaches = await this.ownDrillsIn(teamId);
    if (![...coaches.values()].includes(coachId)) return false;
    const isTheirs = ({ drillUid }: Block): boolean => coaches.get(drillUid ?? -1) === coachId;
    const plans = await this.store.findMany(await this.store.idsOfTeam(teamId));
    await this.store.saveAll(
      plans
        .filter(({ blocks }) => blocks.some(isTheirs))
        .map((plan) => ({
          ...plan,
          blocks: plan.blocks.map((it) => (isTheirs(it) ? { ...it, drillUid: null } : it)),
          version: plan.version + 1,
          updatedAt: this.clock.now(),
        })),
    );
    return true;
  }

  /** Gives the team's plans to its new head coach. */
  handOver(team: Owner): Promise<void> {
    return this.store.setOwnerOfTeam(team.id, team.headCoachId);
  }
}

function unsaved(team: Owner, { id, age, players }: TeamPlanDraft, now: Date): Plan {
  return {
    ...{ ...BLANK_DETAILS, id, age, players, blocks: [], version: 0, shareToken: null },
    ...{ userId: team.headCoachId, teamId: team.id, createdAt: now, updatedAt: now },
  };
}

/** As the database would give it back, so that an instance of a class equals its stored copy. */
function asStored<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** A drill that stays keeps its block's key, which an open editor and a running practice go by. */
function blocksOf(drafts: DraftBlock[], before: Block[], uids: Map<string, number>): Block[] {
  const unclaimed = new Map(before.map((block) => [block.drillUid, block]));
  return drafts.map(({ drill, minutes, reason, variation }) => {
    const drillUid = uids.get(drill.id) ?? null;
    const { key = randomUUID(), notes = '' } = unclaimed.get(drillUid) ?? {};
    unclaimed.delete(drillUid);
    const { title, phase } = drill;
    return { key, drillUid, isFreeText: false, title, phase, minutes, notes, reason, variation };
  });
}
