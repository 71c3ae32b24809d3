import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer, Viewer } from '../../../kernel/viewer';
import { type BlockOutline, outlineOf } from '../../../shared/planning/outline';
import { reservesFor } from '../../../shared/planning/swaps';
import type { Kit } from '../../../shared/planning/terms';
import { variationText } from '../../../shared/planning/variation';
import { type DrillView, PracticeDrills } from '../../catalog';
import { VideoLinks, type Watcher } from '../../media';
import { Settings } from '../../settings';
import { type Block, drillUidsOf, type Plan, type PlanDetails, PlanStore } from '../domain/plan';
import type { PlanTeam } from '../domain/plan-team';
import { entitlementIn, planAccess } from '../domain/policy';
import { PlanTeams } from './plan-teams';

export interface BlockView extends Omit<Block, 'drillUid' | 'isFreeText'>, BlockOutline {
  drillId: string | null;
  drill: DrillView | null;
  drillRemoved: boolean;
  variationText: string | null;
}

/** All that anyone with a plan's link gets to see. */
export interface SharedPlanView extends PlanDetails {
  minutes: number;
  kit: Kit;
  uncounted: string[];
  blocks: BlockView[];
  createdAt: Date;
  updatedAt: Date;
}

export interface PlanView extends SharedPlanView {
  id: string;
  version: number;
  shareUrl: string | null;
  team: Pick<PlanTeam, 'id' | 'name'> | null;
  canEdit: boolean;
}

export interface OfflinePlan<View = PlanView> {
  plan: View;
  reserves: DrillView[];
}

function watcherIn(plan: Plan, team: PlanTeam | null, viewer: MemberViewer): Watcher {
  const { tier } = entitlementIn(team, viewer);
  return tier === viewer.tier ? viewer : { ...viewer, tier, planId: plan.id };
}

/** Reads plans. This is where the locked parts of their drills are removed for the viewer. */
@Injectable()
export class PlanViews implements OnModuleInit {
  constructor(
    private readonly store: PlanStore,
    private readonly drills: PracticeDrills,
    private readonly teams: PlanTeams,
    private readonly settings: Settings,
    private readonly videoLinks: VideoLinks,
  ) {}

  onModuleInit(): void {
    this.videoLinks.registerPlans((viewer, id, video) => this.watcherOf(video, viewer, id));
  }

  /** The plan as it is stored, if the viewer owns it or is on the staff of its team. */
  async readable(
    viewer: MemberViewer,
    id: string,
  ): Promise<{ plan: Plan; team: PlanTeam | null; canEdit: boolean }> {
    const plan = await this.store.find(id);
    const team = plan && (await this.teams.of(plan, viewer));
    const access = plan ? planAccess(viewer, plan, { team }) : 'none';
    if (!plan || access === 'none') throw new AppError('not_found', 'Plan not found.');
    return { plan, team, canEdit: access === 'owner' };
  }

  /** The plan as it is stored, if the viewer may change it. */
  async owned(viewer: MemberViewer, id: string): Promise<Plan> {
    const { plan, canEdit } = await this.readable(viewer, id);
    if (canEdit) return plan;
    throw new AppError(
      'forbidden',
      'Only the team’s head coach can change or share this practice.',
    );
  }

  async open(viewer: MemberViewer, id: string): Promise<PlanView> {
    const { plan, team, canEdit } = await this.readable(viewer, id);
    const token = canEdit ? plan.shareToken : null;
    return {
      id: plan.id,
      version: plan.version,
      // The token follows a "#", which keeps it out of every log on the way.
      shareUrl: token && `${(await this.settings.get()).siteUrl}/plans/shared#${token}`,
      team: team && { id: team.id, name: team.name },
      canEdit,
      ...(await this.present(plan, watcherIn(plan, team, viewer))),
    };
  }

  async openShared(token: string, viewer: Viewer): Promise<SharedPlanView> {
    const plan = await this.store.sharedBy(token);
    if (!plan || planAccess(viewer, plan, { token }) === 'none')
      throw new AppError('not_found', 'This link no longer leads to a plan.');
    return this.present(plan, viewer);
  }

  async forOffline(viewer: MemberViewer, id: string): Promise<OfflinePlan> {
    const plan = await this.open(viewer, id);
    return { plan, reserves: await this.reservesOf(plan, viewer) };
  }

  async sharedForOffline(token: string, viewer: Viewer): Promise<OfflinePlan<SharedPlanView>> {
    const plan = await this.openShared(token, viewer);
    return { plan, reserves: await this.reservesOf(plan, viewer) };
  }

  /** A practice opens only the videos of its own drills, and only to the team's present staff. */
  private async watcherOf(video: string, viewer: MemberViewer, id: string): Promise<Watcher> {
    const plan = await this.store.find(id);
    const team = plan && (await this.teams.of(plan, viewer));
    if (!plan || !team) return viewer;
    const drills = await this.drills.byUids(drillUidsOf(plan.blocks), null);
    const isPlanned = [...drills.values()].some((drill) => drill.video === video);
    return isPlanned ? watcherIn(plan, team, viewer) : viewer;
  }

  private async reservesOf(plan: SharedPlanView, viewer: Viewer): Promise<DrillView[]> {
    const { drills } = await this.drills.openTo(viewer);
    const own = await this.drills.ownOpenTo(viewer);
    const planned = plan.blocks.flatMap(({ drill }) => drill ?? []);
    const emptied = plan.blocks.filter((it) => it.drillRemoved).map(({ phase }) => phase);
    const ids = reservesFor([...drills, ...own], planned, plan, emptied).map((drill) => drill.id);
    return this.drills.byIds(ids, viewer);
  }

  /** It checks no access to the plan. The reader's entitlement decides which drills are locked. */
  async present(plan: Plan, reader: Watcher | null): Promise<SharedPlanView> {
    const drills = await this.drills.byUids(drillUidsOf(plan.blocks), reader);
    const blocks = plan.blocks.map(({ drillUid, isFreeText, ...block }) => {
      const drill = drills.get(drillUid ?? -1) ?? null;
      return {
        ...block,
        drillId: drill?.id ?? null,
        drill,
        drillRemoved: !isFreeText && !drill,
        variationText: variationText(drill, block.variation),
      };
    });
    const outline = outlineOf(blocks, plan);
    const { title, date, time, age, players, category, equipment, space, problem, notes } = plan;
    return {
      ...{ title, date, time, age, players, category, equipment, space, problem, notes },
      minutes: outline.minutes,
      kit: outline.equipment,
      uncounted: outline.uncounted,
      blocks: blocks.flatMap((block, at) => {
        const facts = outline.blocks[at];
        return facts ? { ...block, ...facts } : [];
      }),
      createdAt: plan.createdAt,
      updatedAt: plan.updatedAt,
    };
  }
}
