import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import { Library, StarterLibrary } from '../../catalog';
import { type PlanCount, PlanCounts, type PlansUsing } from '../domain/plan-counts';

const PLANS_NAMED = 20;

/** The plans that would lose a drill, for somebody who is about to delete it. */
@Injectable()
export class DrillUse {
  constructor(
    private readonly counts: PlanCounts,
    private readonly library: Library,
    private readonly starters: StarterLibrary,
  ) {}

  async count(ids: string[], { withUneditedStarters = false } = {}): Promise<PlanCount> {
    const starterIds = withUneditedStarters ? await this.starters.uneditedIds() : [];
    const uids = await this.library.uidsBySlug();
    return this.counts.holdingAnyOf([...ids, ...starterIds].flatMap((id) => uids.get(id) ?? []));
  }

  async ofOwn(viewer: MemberViewer, id: string): Promise<PlansUsing> {
    const drill = await this.library.find(id, viewer);
    if (!drill?.summary.own) throw new AppError('not_found', 'Drill not found.');
    const { plans } = await this.counts.holdingAnyOf([drill.uid]);
    return { total: plans, items: await this.counts.holding(drill.uid, viewer.id, PLANS_NAMED) };
  }
}
