import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import { isAdmin, type Viewer } from '../../../kernel/viewer';
import type { Phase } from '../../../shared/drills/terms';
import { type BetterDrill, betterWithPro } from '../../../shared/planning/better-with-pro';
import { type BlockOutline, outlineOf } from '../../../shared/planning/outline';
import { withOwnDrills } from '../../../shared/planning/own-drills';
import { findProblem, type Problem, problemsAt } from '../../../shared/planning/problems';
import { suggestPractice } from '../../../shared/planning/suggest';
import { swapsFor } from '../../../shared/planning/swaps';
import type { Kit, PracticeRequest, Wish } from '../../../shared/planning/terms';
import { describeFallback } from '../../../shared/planning/topics';
import { explainUnmet } from '../../../shared/planning/unmet';
import { type DrillView, PracticeDrills } from '../../catalog';
import { PlanStore } from '../domain/plan';
import { type Gap, gapOf, topicGapOf, UnmetRequests } from '../domain/unmet-requests';

export interface SuggestedBlockView extends BlockOutline {
  drillId: string;
  minutes: number;
  reason: string;
  drill: DrillView;
}

export interface Suggestion extends Required<PracticeRequest> {
  onTopic: boolean;
  fallback: string | null;
  guide: Pick<Problem, 'title' | 'aim' | 'lookFor' | 'say'> | null;
  betterWithPro: BetterDrill[];
  kit: Kit;
  uncounted: string[];
  blocks: SuggestedBlockView[];
}

export interface SwapRequest extends Wish {
  drillId?: string | null;
  phase?: Phase | null;
  taken?: string[];
}

const RECENT_PLANS = 3;
const SWAPS = 12;
const GAPS_KEPT = 1000;

/** Puts the fitting rules to work on the drills that the asker may open. */
@Injectable()
export class Suggestions {
  constructor(
    private readonly drills: PracticeDrills,
    private readonly plans: PlanStore,
    private readonly unmet: UnmetRequests,
    private readonly clock: Clock,
  ) {}

  async suggest(asked: PracticeRequest, viewer: Viewer): Promise<Suggestion> {
    const { age, players, minutes, equipment = null, space = null, seed = 0 } = asked;
    const problem = problemOf(asked);
    const category = problem?.categories[0] ?? asked.category ?? null;
    const request = {
      age,
      players,
      minutes,
      category,
      problem: problem?.id ?? null,
      equipment,
      space,
      seed,
    };
    const { drills: library, withPro, locked } = await this.drills.openTo(viewer);
    const own = await this.drills.ownOpenTo(viewer);
    const { drills } = withOwnDrills(library, own, request);
    const recent = await this.recentOf(viewer);
    const picks = suggestPractice(drills, request, recent);
    if (!picks) {
      const unmet = explainUnmet(drills, request);
      // The site's owner reads the gaps, so they are worked out from the library alone.
      if (own.length === 0) await this.note(gapOf(unmet, request, withPro), viewer);
      else if (!suggestPractice(library, request))
        await this.note(gapOf(explainUnmet(library, request), request, withPro), viewer);
      const { condition, message, nearest } = unmet;
      throw new AppError('no_plan_fits', message, { extensions: { condition, nearest } });
    }

    const whole = await this.drills.byIds(
      picks.map(({ drill }) => drill.id),
      viewer,
    );
    // A drill was removed or locked since the picks were made, so start again.
    if (whole.length < picks.length || whole.some((drill) => drill.locked))
      return this.suggest(asked, viewer);

    await this.note(topicGapOf(library, request, withPro), viewer);
    const outline = outlineOf(picks, request);
    return {
      ...request,
      onTopic: category === null || whole.some(({ categories }) => categories.includes(category)),
      fallback: describeFallback(whole, category, problem),
      guide: problem && {
        title: problem.title,
        aim: problem.aim,
        lookFor: problem.lookFor,
        say: problem.say,
      },
      betterWithPro: betterWithPro(picks, locked, request, recent),
      kit: outline.equipment,
      uncounted: outline.uncounted,
      blocks: picks.flatMap((pick, at) => {
        const [drill, facts] = [whole[at], outline.blocks[at]];
        if (!drill || !facts) return [];
        return { drillId: drill.id, minutes: pick.minutes, reason: pick.reason, ...facts, drill };
      }),
    };
  }

  async swaps(request: SwapRequest, viewer: Viewer): Promise<DrillView[]> {
    const { drillId, taken = [] } = request;
    const [going = null] = drillId ? await this.drills.byIds([drillId], viewer) : [];
    const vacancy = {
      drill: going,
      phase: request.phase === undefined ? (going?.phase ?? null) : request.phase,
      taken: new Set(going ? [going.id, ...taken] : taken),
    };
    const { drills } = await this.drills.openTo(viewer);
    const own = await this.drills.ownOpenTo(viewer);
    const ids = swapsFor([...drills, ...own], vacancy, request, SWAPS).map(({ id }) => id);
    return this.drills.byIds(ids, viewer);
  }

  private async recentOf(viewer: Viewer): Promise<Set<string>> {
    const uids = viewer ? await this.plans.recentDrillUids(viewer.id, RECENT_PLANS) : [];
    const drills = uids.length > 0 ? (await this.drills.titlesOf(uids)).values() : [];
    return new Set([...drills].map(({ id }) => id));
  }

  private async note(gap: Gap | null, viewer: Viewer): Promise<void> {
    if (gap && !isAdmin(viewer)) await this.unmet.count(gap, this.clock.now(), GAPS_KEPT);
  }
}

function problemOf({ problem: id, age }: Wish): Problem | null {
  const problem = findProblem(id);
  if (!problem || problemsAt(age).includes(problem)) return problem;
  const { title, ageMin, ageMax } = problem;
  const ages = age < ageMin ? `from age ${ageMin}` : `up to age ${ageMax}`;
  throw invalidField('problem', `The practice for "${title}" is for players ${ages}.`);
}
