import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { withOwnDrills } from '../../../shared/planning/own-drills';
import type { Squad } from '../../../shared/planning/terms';
import { explainUnmet } from '../../../shared/planning/unmet';
import { whenIn } from '../../../shared/season/dates';
import type { SeasonDrill } from '../../../shared/season/history';
import { bannedBy, type DrillRating } from '../../../shared/season/ratings';
import {
  type Lesson,
  lessonsAfter,
  type PlannedPractice,
  planSeason,
} from '../../../shared/season/season';
import { squadOf } from '../../../shared/season/squad';
import { PracticeDrills } from '../../catalog';
import { ownDrillUidsIn, type TeamPlan, TeamPlans } from '../../planning';
import { isFixed, type Season } from '../domain/season';
import type { Team } from '../domain/team';

/** A team's ratings from all its seasons, the oldest first, with each drill under its current id. */
type RatingSource = (teamId: string) => Promise<DrillRating[]>;

export interface Planning {
  squad: Required<Squad>;
  /** How many of the squad are not on the roster. */
  grownUps: number;
  practices: PlannedPractice<SeasonDrill>[];
  /** With the drills that were just chosen. */
  lessons: Lesson[];
  /** As they are stored, by their ids. */
  plans: Map<string, TeamPlan>;
  /** Says why nothing fits a practice of this length. */
  explain: (minutes: number) => string;
}

/** Gathers what the season's rules need, and runs them. It changes nothing. */
@Injectable()
export class SeasonPlanner {
  private readonly ratingSources: RatingSource[] = [];

  constructor(
    private readonly drills: PracticeDrills,
    private readonly plans: TeamPlans,
    private readonly clock: Clock,
  ) {}

  /** Every later refit follows these ratings. The source is called under the team's lock. */
  follow(source: RatingSource): void {
    this.ratingSources.push(source);
  }

  async plan(
    team: Team,
    season: Pick<Season, 'schedule' | 'weeks' | 'lessons' | 'practices'>,
    isPro: boolean,
  ): Promise<Planning> {
    const squad = squadOf(team);
    const plans = await this.plans.read(season.practices.flatMap(({ planId }) => planId ?? []));
    const ratings: DrillRating[] = [];
    for (const source of this.ratingSources) ratings.push(...(await source(team.id)));
    const banned = bannedBy(ratings);
    const { drills, locked } = await this.drillsFor(team, isPro, { squad, banned, plans });

    const now = whenIn(team.timeZone, this.clock.now());
    const state = {
      startsOn: season.schedule.startsOn,
      weeks: season.weeks,
      lessons: await this.underCurrentIds(season.lessons),
      practices: season.practices.map((practice) => {
        const plan = isFixed(practice, now) ? plans.get(practice.planId ?? '') : undefined;
        const done = plan?.blocks.flatMap(({ drillId, variation }) =>
          drillId ? { drillId, variation } : [],
        );
        return { ...practice, isFixed: isFixed(practice, now), done: done ?? null };
      }),
    };
    const practices = planSeason(state, { squad, isPro, drills, locked, ratings });

    const reasons = new Map<number, string>();
    const explain = (minutes: number): string => {
      const allowed = (): SeasonDrill[] => drills.filter(({ id }) => !banned.has(id));
      const reason = reasons.get(minutes) ?? explainUnmet(allowed(), { ...squad, minutes }).message;
      reasons.set(minutes, reason);
      return reason;
    };
    const grownUps = squad.players - team.players.length;
    return { squad, grownUps, practices, lessons: lessonsAfter(state, practices), plans, explain };
  }

  /**
   * `drills` may be chosen, and `locked` may only stay where they are. Of own drills the head coach's
   * are chosen, and those that a former head coach left in the practices stay.
   */
  private async drillsFor(
    { headCoachId }: Team,
    isPro: boolean,
    { squad, banned, plans }: Pick<Planning, 'squad' | 'plans'> & { banned: ReadonlySet<string> },
  ): Promise<Record<'drills' | 'locked', readonly SeasonDrill[]>> {
    const library = await this.drills.withOrWithoutPro(isPro);
    const own = (await this.drills.ownOf(headCoachId)).filter(
      (it) => (isPro || !it.isPro) && !banned.has(it.id),
    );
    const { drills, replaced } = withOwnDrills<SeasonDrill>(library.drills, own, squad);
    const others = ownDrillUidsIn(plans.values(), new Set(own.map(({ id }) => id)));
    const staying = others.length > 0 ? (await this.drills.summariesOf(others)).values() : [];
    return { drills, locked: [...library.locked, ...replaced, ...staying] };
  }

  /** A drill that was renamed since it was chosen keeps its place. */
  private async underCurrentIds(lessons: Lesson[]): Promise<Lesson[]> {
    const ids = new Set(lessons.flatMap(({ chosen }) => chosen?.drillIds ?? []));
    if (ids.size === 0) return lessons;
    const uids = await this.drills.uidsOf([...ids]);
    const titles = await this.drills.titlesOf([...uids.values()]);
    const current = (id: string): string => titles.get(uids.get(id) ?? -1)?.id ?? id;
    return lessons.map(({ week, chosen }) => ({
      week,
      chosen: chosen && { ...chosen, drillIds: chosen.drillIds.map(current) },
    }));
  }
}
