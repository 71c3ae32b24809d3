import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { findCategory } from '../../../shared/drills/categories';
import { problemsAt } from '../../../shared/planning/problems';
import { aimedAt, curriculumFor, type Week } from '../../../shared/season/curriculum';
import { type Schedule, SEASON_LIMITS, whenIn } from '../../../shared/season/dates';
import { TeamPlans } from '../../planning';
import { type Practice, Season, SeasonStore } from '../domain/season';
import type { Team } from '../domain/team';
import { Refits } from './refits';
import { type Planning, SeasonPlanner } from './season-planner';
import { seasonAmong, type SeasonView, SeasonViews } from './season-views';
import { TeamAccess } from './team-access';

export type NewSeason = Omit<Schedule, 'days'> & Partial<Pick<Schedule, 'days'>>;

export interface WeekChoice {
  category?: string | null;
  problem?: string | null;
}

/** A practice whose drills change, with their titles. */
export interface PracticeChange {
  practiceId: string;
  date: string;
  before: string[];
  after: string[];
}

export interface WeekChange {
  week: Week;
  changes: PracticeChange[];
  season: SeasonView;
}

/** Building and deleting seasons, and changing their topics. */
@Injectable()
export class Seasons {
  constructor(
    private readonly store: SeasonStore,
    private readonly access: TeamAccess,
    private readonly refits: Refits,
    private readonly planner: SeasonPlanner,
    private readonly views: SeasonViews,
    private readonly plans: TeamPlans,
    private readonly clock: Clock,
  ) {}

  async create(
    viewer: MemberViewer,
    teamId: string,
    input: NewSeason,
    write: Write | null,
  ): Promise<SeasonView> {
    const id = await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const season = new Season(team, scheduleOf(input, team), this.clock.now());
      if (season.practices.length === 0)
        throw invalidField('skip', 'The days off leave this season without a practice.');
      if ((await this.takeOver(team, season)) >= SEASON_LIMITS.seasons) {
        const message = `A team can keep ${SEASON_LIMITS.seasons} seasons. Delete an old one to make another.`;
        throw new AppError('too_many_seasons', message);
      }
      await this.refits.refit(team, season, viewer);
      return season.id;
    });
    return this.views.open(viewer, teamId, id);
  }

  async delete(
    viewer: MemberViewer,
    teamId: string,
    seasonId: string,
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const season = seasonAmong(await this.store.ofTeam(team.id), seasonId);
      await this.store.delete(season.id);
      await this.deletePlans(team, season.practices);
    });
  }

  async changeWeek(
    viewer: MemberViewer,
    { teamId, seasonId, number }: { teamId: string; seasonId: string; number: number },
    { dryRun = false, ...choice }: WeekChoice & { dryRun?: boolean },
    write: Write | null,
  ): Promise<WeekChange> {
    const change = async (team: Team): Promise<Omit<WeekChange, 'season'>> => {
      const season = seasonAmong(await this.refits.seasonsOf(team, viewer), seasonId);
      const week = chosen(season.weeks[number - 1], choice, team);
      const { schedule, lessons, practices } = season;
      const weeks = season.weeks.with(number - 1, week);
      const planning = dryRun
        ? await this.planner.plan(
            team,
            { schedule, lessons, practices, weeks },
            await this.access.isPro(team, viewer),
          )
        : await this.refits.refit(team, Object.assign(season, { weeks }), viewer);
      return { week, changes: changesIn(planning, season) };
    };
    const changed = dryRun
      ? await change(await this.access.get(viewer, teamId, 'head-coach'))
      : await this.access.change(viewer, teamId, 'head-coach', write, change);
    return { ...changed, season: await this.views.open(viewer, teamId, seasonId) };
  }

  /** Makes the seasons that a new one overlaps give way to it, and resolves to how many are left. */
  private async takeOver(team: Team, successor: Season): Promise<number> {
    const now = this.clock.now();
    const seasons = await this.store.ofTeam(team.id);
    for (const season of seasons) {
      const gone = season.giveWayTo(successor, whenIn(team.timeZone, now));
      if (gone.length === 0) continue;
      await (season.practices.length > 0
        ? this.store.save(season, now)
        : this.store.delete(season.id));
      await this.deletePlans(team, gone);
    }
    return seasons.filter(({ practices }) => practices.length > 0).length;
  }

  private deletePlans(team: Team, practices: Practice[]): Promise<void> {
    return this.plans.delete(
      team.id,
      practices.flatMap(({ planId }) => planId ?? []),
    );
  }
}

function scheduleOf({ startsOn, weeks, days, skip }: NewSeason, team: Team): Season['schedule'] {
  const given = days ?? team.days;
  if (given.length === 0) throw invalidField('days', 'Choose at least one practice day.');
  return {
    startsOn,
    weeks,
    days: given
      .map(({ weekday, time, minutes }) => ({ weekday, time, minutes }))
      .sort((a, b) => a.weekday - b.weekday),
    skip: [...new Set(skip)].sort(),
  };
}

function chosen(week: Week | undefined, choice: WeekChoice, { age }: Team): Week {
  if (!week) throw new AppError('not_found', 'This season has no such week.');
  if (choice.problem) {
    const problem = problemsAt(age).find(({ id }) => id === choice.problem);
    if (!problem) throw invalidField('problem', `That practice is not for players aged ${age}.`);
    return aimedAt(week, problem);
  }
  const category = findCategory(choice.category ?? '');
  if (!category) throw invalidField('category', 'Choose a topic or a problem for the week.');
  if (category === week.category && !week.problem) return week;
  // Going back to the curriculum's topic brings back its aim too.
  const planned = curriculumFor(age, week.number).at(-1);
  return planned?.category === category ? planned : aimedAt(week, category);
}

function changesIn({ practices, plans }: Planning, season: Season): PracticeChange[] {
  const planIds = new Map(season.practices.map(({ id, planId }) => [id, planId]));
  return practices.flatMap(({ id, date, outcome, blocks }) => {
    const before = plans.get(planIds.get(id) ?? '')?.blocks.map(({ title }) => title) ?? [];
    const after = blocks.map(({ drill }) => drill.title);
    const isChanged = outcome === 'planned' && !isDeepStrictEqual(before, after);
    return isChanged ? { practiceId: id, date, before, after } : [];
  });
}
