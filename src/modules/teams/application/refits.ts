import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { Viewer } from '../../../kernel/viewer';
import { subjectOf } from '../../../shared/planning/plan-words';
import { whenIn } from '../../../shared/season/dates';
import type { SeasonDrill } from '../../../shared/season/history';
import type { PlannedPractice } from '../../../shared/season/season';
import { type TeamPlanDraft, TeamPlans } from '../../planning';
import { isFixed, type Practice, type Season, SeasonStore } from '../domain/season';
import { type Team, TeamStore } from '../domain/team';
import { type Planning, SeasonPlanner } from './season-planner';
import { TeamAccess } from './team-access';

/** Brings a team's coming practices in line with the team, its seasons and its ratings. */
@Injectable()
export class Refits {
  constructor(
    private readonly seasons: SeasonStore,
    private readonly teams: TeamStore,
    private readonly planner: SeasonPlanner,
    private readonly plans: TeamPlans,
    private readonly access: TeamAccess,
    private readonly clock: Clock,
  ) {}

  /** After a change to the team or to its ratings. Call it under the team's lock. */
  async refitTeam(team: Team, viewer: Viewer = null): Promise<void> {
    const now = whenIn(team.timeZone, this.clock.now());
    for (const season of await this.seasons.ofTeam(team.id))
      if (season.practices.some((it) => !isFixed(it, now))) await this.refit(team, season, viewer);
  }

  /**
   * The team's seasons, for whatever shows or sends them. Pro can begin in many ways, so it is here that
   * an upgrade is noticed and the rest of a season is planned.
   */
  async seasonsOf(team: Team, viewer: Viewer = null): Promise<Season[]> {
    const seasons = await this.seasons.ofTeam(team.id);
    if (!seasons.some((it) => it.awaitsPro()) || !(await this.access.isPro(team, viewer)))
      return seasons;
    return this.access.withLock(team.id, async () => {
      const held = await this.teams.find(team.id);
      const current = await this.seasons.ofTeam(team.id);
      for (const season of current)
        if (held && season.awaitsPro()) await this.refit(held, season, viewer);
      return current;
    });
  }

  /**
   * Plans the season and saves it, with the plans that differ. Call it under the team's lock. A change
   * to the calendar leaves the lessons as they were chosen, so that undoing it gives the same season.
   */
  async refit(
    team: Team,
    season: Season,
    viewer: Viewer,
    cause: 'calendar' | 'content' = 'content',
  ): Promise<Planning> {
    const now = this.clock.now();
    const isPro = await this.access.isPro(team, viewer);
    if (isPro && !season.withPro) season.upgrade();
    if (season.age !== team.age) season.growTo(team.age, whenIn(team.timeZone, now));
    const planning = await this.planner.plan(team, season, isPro);
    season.lessons = planning.lessons.map((lesson, at) => {
      const before = season.lessons[at];
      return cause === 'calendar' && before?.chosen ? before : lesson;
    });

    const stored = new Map(season.practices.map((it) => [it.id, it]));
    const drafts: TeamPlanDraft[] = [];
    season.practices = planning.practices.flatMap((planned) => {
      const before = stored.get(planned.id);
      if (!before) return [];
      const practice = settled(before, planned, planning);
      if (practice.planId) drafts.push(draftOf(practice.planId, planned, planning));
      return practice;
    });
    const kept = new Set(drafts.map(({ id }) => id));
    const dropped = [...planning.plans.keys()].filter((id) => !kept.has(id));
    await this.plans.write(team, drafts);
    await this.seasons.save(season, now);
    if (dropped.length > 0) await this.plans.delete(team.id, dropped);
    return planning;
  }
}

/** A practice that nothing fits any more keeps the plan that it had, beside the reason. */
function settled(
  practice: Practice,
  { lesson, outcome }: PlannedPractice<SeasonDrill>,
  { explain }: Planning,
): Practice {
  const unmet = outcome === 'unmet' ? explain(practice.minutes) : null;
  const planId = outcome === 'planned' ? (practice.planId ?? randomUUID()) : practice.planId;
  return { ...practice, lesson, unmet, planId: outcome === 'locked' ? null : planId };
}

function draftOf(
  id: string,
  { date, time, week, blocks, outcome }: PlannedPractice<SeasonDrill>,
  { squad, grownUps, plans }: Planning,
): TeamPlanDraft {
  if (outcome === 'untouched') {
    const { age, players } = plans.get(id) ?? squad;
    return { id, date, time, age, players };
  }
  if (outcome === 'unmet') return { id, date, time, ...squad };
  const { number, category, problem, aim } = week;
  const title = `Week ${number}: ${subjectOf({ ...squad, category, problem })}`;
  const notes =
    grownUps > 0 ? `${aim} Let grown-ups join in to make ${squad.players} players.` : aim;
  return { id, date, time, ...squad, title, category, problem, notes, blocks };
}
