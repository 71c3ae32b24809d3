import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import { wallClock } from '../../../shared/format/wall-clock';
import type { Mark } from '../../../shared/season/attendance';
import { addDays, byStart, wallTimeOf, whenIn } from '../../../shared/season/dates';
import type { SpareTurns } from '../../../shared/season/named-groups';
import type { Rating } from '../../../shared/season/ratings';
import type { StaffRole } from '../../../shared/season/team';
import { TeamPlans } from '../../planning';
import { AttendanceStore } from '../domain/attendance';
import { isPast, type Practice, type Season } from '../domain/season';
import type { Team } from '../domain/team';
import { aimOf } from './practice-words';
import { practiceAmong } from './practices';
import { Ratings } from './ratings';
import { Refits } from './refits';
import { type PracticeView, SeasonViews } from './season-views';
import { SpareHistory } from './spare-history';
import { TeamAccess } from './team-access';

const DAYS_AHEAD = 14;

export interface OwnRating {
  drillId: string;
  rating: Rating | null;
  at: string;
}

export interface FieldPractice extends PracticeView {
  seasonId: string;
  aim: string;
  startsAt: Date;
  /** Also moves when a coach's own drill in the plan changes, which its version does not. */
  planUpdatedAt: Date | null;
  marks: Mark[];
  ratings: OwnRating[];
  spareTurns: SpareTurns;
}

export type FieldTeam = Pick<Team, 'id' | 'name' | 'timeZone' | 'players'> & { role: StaffRole };
type UpcomingTeam = FieldTeam & { practices: FieldPractice[] };
type TeamPractice = FieldPractice & { team: FieldTeam };

/** Practices with all that a phone needs to run them offline, apart from their plans. */
@Injectable()
export class Upcoming {
  constructor(
    private readonly access: TeamAccess,
    private readonly refits: Refits,
    private readonly views: SeasonViews,
    private readonly attendance: AttendanceStore,
    private readonly ratings: Ratings,
    private readonly spares: SpareHistory,
    private readonly plans: TeamPlans,
    private readonly clock: Clock,
  ) {}

  async list(viewer: MemberViewer): Promise<{ items: UpcomingTeam[] }> {
    const items: UpcomingTeam[] = [];
    for (const team of await this.access.all(viewer))
      items.push({ ...fieldTeam(team, viewer), practices: await this.ofTeam(viewer, team) });
    return { items };
  }

  async open(viewer: MemberViewer, teamId: string, practiceId: string): Promise<TeamPractice> {
    const team = await this.access.get(viewer, teamId);
    const seasons = await this.refits.seasonsOf(team, viewer);
    const found = practiceAmong(seasons, ({ id }) => id === practiceId);
    const [view] = found ? await this.present(viewer, team, found.season, [found.practice]) : [];
    if (!view) throw new AppError('not_found', 'Practice not found.');
    return { ...view, team: fieldTeam(team, viewer) };
  }

  private async ofTeam(viewer: MemberViewer, team: Team): Promise<FieldPractice[]> {
    const seasons = await this.refits.seasonsOf(team, viewer);
    const now = whenIn(team.timeZone, this.clock.now());
    const [from, to] = [addDays(now.date, -1), addDays(now.date, DAYS_AHEAD)];
    const [next] = seasons
      .flatMap(({ practices }) => practices.find((it) => !it.isCancelled && !isPast(it, now)) ?? [])
      .sort(byStart);
    const views: FieldPractice[] = [];
    for (const season of seasons) {
      const near = season.practices.filter(
        (it) => it === next || (it.date >= from && it.date <= to),
      );
      if (near.length > 0) views.push(...(await this.present(viewer, team, season, near)));
    }
    return views.sort(byStart);
  }

  private async present(
    viewer: MemberViewer,
    team: Team,
    season: Season,
    practices: Practice[],
  ): Promise<FieldPractice[]> {
    const marks = await this.attendance.of(season.practices.map(({ id }) => id));
    const spareTurns = await this.spares.of(season, marks);
    const own = (await this.ratings.ofTeam(team.id)).filter(({ userId }) => userId === viewer.id);
    const plans = await this.plans.read(practices.flatMap(({ planId }) => planId ?? []));
    const { instantOf } = wallClock(team.timeZone);
    return (await this.views.present(team, season, practices)).map((view) => ({
      ...view,
      seasonId: season.id,
      aim: aimOf(view, season.weeks),
      startsAt: instantOf(wallTimeOf(view)),
      planUpdatedAt: plans.get(view.planId ?? '')?.updatedAt ?? null,
      marks: marks.get(view.id) ?? [],
      ratings: own
        .filter(({ practiceId }) => practiceId === view.id)
        .map(({ drillId, rating, at }) => ({ drillId, rating, at: at.toISOString() })),
      spareTurns: spareTurns.get(view.id) ?? {},
    }));
  }
}

function fieldTeam(team: Team, viewer: MemberViewer): FieldTeam {
  const { id, name, timeZone, players, headCoachId } = team;
  return {
    id,
    name,
    timeZone,
    players,
    role: headCoachId === viewer.id ? 'head-coach' : 'assistant',
  };
}
