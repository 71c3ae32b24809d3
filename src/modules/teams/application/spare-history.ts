import { Injectable } from '@nestjs/common';
import { type Mark, presentIn } from '../../../shared/season/attendance';
import { type SpareTurns, spareTurnsAfter } from '../../../shared/season/named-groups';
import { PracticeDrills } from '../../catalog';
import { ownDrillUidsIn, TeamPlans } from '../../planning';
import type { Season } from '../domain/season';

/**
 * Who has been the spare how often. It is worked out from attendance by the phones' own rule, so it is
 * also right when an earlier practice's attendance arrives late.
 */
@Injectable()
export class SpareHistory {
  constructor(
    private readonly plans: TeamPlans,
    private readonly drills: PracticeDrills,
  ) {}

  /** For each of the season's practices, by its id, the turns before it. */
  async of({ practices }: Season, marks: Map<string, Mark[]>): Promise<Map<string, SpareTurns>> {
    const attended = practices.filter((it) => marks.has(it.id) && !it.isCancelled);
    if (attended.length === 0) return new Map();
    const plans = await this.plans.read(attended.flatMap(({ planId }) => planId ?? []));
    const used = new Set(
      [...plans.values()].flatMap(({ blocks }) => blocks.map((it) => it.drillId)),
    );
    const { drills: all } = await this.drills.withOrWithoutPro(true);
    const ownUids = ownDrillUidsIn(plans.values());
    const own = ownUids.length > 0 ? (await this.drills.summariesOf(ownUids)).values() : [];
    const drills = new Map(
      [...all.filter(({ id }) => used.has(id)), ...own].map((it) => [it.id, it]),
    );

    const before = new Map<string, SpareTurns>();
    let spareTurns: SpareTurns = {};
    for (const { id, planId } of practices) {
      before.set(id, spareTurns);
      const plan = plans.get(planId ?? '');
      if (!plan) continue;
      const blocks = plan.blocks.map(({ drillId }) => ({
        drill: drills.get(drillId ?? '') ?? null,
      }));
      const present = presentIn(marks.get(id) ?? []);
      spareTurns = spareTurnsAfter({ id, squad: plan, blocks, present, spareTurns });
    }
    return before;
  }
}
