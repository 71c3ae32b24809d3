import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Week } from '../../../shared/season/curriculum';
import { lastDayOf, whenIn } from '../../../shared/season/dates';
import { weekOf } from '../../../shared/season/season';
import type { PracticeDay } from '../../../shared/season/team';
import { TeamPlans } from '../../planning';
import { isLocked, isPast, type Practice, type Season } from '../domain/season';
import type { Team } from '../domain/team';
import { Refits } from './refits';
import { TeamAccess } from './team-access';

export interface PracticeView extends Omit<Practice, 'lesson' | 'wasHeld'> {
  week: number;
  category: string;
  problem: string | null;
  planVersion: number | null;
  isPast: boolean;
  isLocked: boolean;
  /** The titles of its blocks. */
  drills: string[];
}

export interface SeasonSummary {
  id: string;
  startsOn: string;
  endsOn: string;
  /** The date of its next practice, or null if none is left. */
  nextOn: string | null;
}

export interface SeasonView extends SeasonSummary {
  days: PracticeDay[];
  skip: string[];
  weeks: Week[];
  practices: PracticeView[];
}

/** Seasons as the team's staff see them. */
@Injectable()
export class SeasonViews {
  constructor(
    private readonly access: TeamAccess,
    private readonly refits: Refits,
    private readonly plans: TeamPlans,
    private readonly clock: Clock,
  ) {}

  async list(viewer: MemberViewer, teamId: string): Promise<{ items: SeasonSummary[] }> {
    const team = await this.access.get(viewer, teamId);
    const seasons = await this.refits.seasonsOf(team, viewer);
    return { items: seasons.map((season) => this.summarize(team, season)) };
  }

  async open(viewer: MemberViewer, teamId: string, seasonId: string): Promise<SeasonView> {
    const team = await this.access.get(viewer, teamId);
    const season = seasonAmong(await this.refits.seasonsOf(team, viewer), seasonId);
    return {
      ...this.summarize(team, season),
      days: [...season.schedule.days],
      skip: [...season.schedule.skip],
      weeks: season.weeks,
      practices: await this.present(team, season, season.practices),
    };
  }

  /** Some of a season's practices. They hold no child's name and nothing that is ever locked. */
  async present(team: Team, season: Season, practices: Practice[]): Promise<PracticeView[]> {
    const plans = await this.plans.read(practices.flatMap(({ planId }) => planId ?? []));
    const now = whenIn(team.timeZone, this.clock.now());
    return practices.map((practice) => {
      const { lesson, wasHeld: _, ...facts } = practice;
      const week = weekOf(season, lesson);
      const plan = plans.get(practice.planId ?? '');
      return {
        ...facts,
        week: week.number,
        // A fixed practice keeps its own topic when its week gets another.
        category: plan?.category ?? week.category,
        problem: (plan ?? week).problem,
        planVersion: plan?.version ?? null,
        isPast: isPast(practice, now),
        isLocked: isLocked(practice),
        drills: plan?.blocks.map(({ title }) => title) ?? [],
      };
    });
  }

  private summarize(team: Team, { id, schedule, practices }: Season): SeasonSummary {
    const now = whenIn(team.timeZone, this.clock.now());
    return {
      id,
      startsOn: schedule.startsOn,
      endsOn: practices.at(-1)?.date ?? lastDayOf(schedule),
      nextOn: practices.find((it) => !it.isCancelled && !isPast(it, now))?.date ?? null,
    };
  }
}

export function seasonAmong(seasons: Season[], id: string): Season {
  const season = seasons.find((it) => it.id === id);
  if (!season) throw new AppError('not_found', 'Season not found.');
  return season;
}
