import { Injectable } from '@nestjs/common';
import type { PersonalData } from '../../../kernel/personal-data';
import { PracticeDrills } from '../../catalog';
import { drillUidsOf, type ListedPlan, type PlanPage, PlanStore } from '../domain/plan';

export type PlanSummary = Omit<ListedPlan, 'drillUids'> & { drillIds: string[] };

/** Many of a member's plans at once, with only the names of their drills. */
@Injectable()
export class PlanRecords implements PersonalData {
  readonly tables = { plans: 'deleted' } as const;

  constructor(
    private readonly store: PlanStore,
    private readonly drills: PracticeDrills,
  ) {}

  async list(userId: string, page: PlanPage): Promise<{ items: PlanSummary[]; total: number }> {
    const plans = await this.store.list(userId, page);
    const idOf = await this.idsOf(plans.flatMap(({ drillUids }) => drillUids));
    const items = plans.map(({ drillUids, ...plan }) => ({
      ...plan,
      drillIds: drillUids.flatMap((uid) => idOf(uid) ?? []),
    }));
    return { items, total: await this.store.count(userId) };
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const plans = await this.store.allOf(userId);
    const idOf = await this.idsOf(plans.flatMap(({ blocks }) => drillUidsOf(blocks)));
    return {
      plans: plans.map(({ shareToken, blocks, ...plan }) => ({
        ...plan,
        isShared: shareToken !== null,
        blocks: blocks.map(({ drillUid, title, phase, minutes, notes, reason, variation }) => ({
          drillId: idOf(drillUid),
          ...{ title, phase, minutes, notes, reason, variation },
        })),
      })),
    };
  }

  private async idsOf(uids: number[]): Promise<(uid: number | null) => string | null> {
    const drills = await this.drills.titlesOf([...new Set(uids)]);
    return (uid) => drills.get(uid ?? -1)?.id ?? null;
  }
}
