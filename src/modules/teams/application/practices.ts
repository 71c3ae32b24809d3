import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { byStart, SEASON_LIMITS, type When, whenIn } from '../../../shared/season/dates';
import { type PlanEdit, PlanTeams } from '../../planning';
import { isFixed, type Practice, type Season, SeasonStore } from '../domain/season';
import { TeamStore } from '../domain/team';
import { Refits } from './refits';
import { seasonAmong, type SeasonView, SeasonViews } from './season-views';
import { TeamAccess } from './team-access';

export type NewPractice = Pick<Practice, 'date' | 'time' | 'minutes'>;
export type PracticeChanges = Partial<NewPractice & Pick<Practice, 'isCancelled'>>;

/** Changes to a season's calendar. The lessons flow through the dates again after each. */
@Injectable()
export class Practices implements OnModuleInit {
  constructor(
    private readonly store: SeasonStore,
    private readonly teams: TeamStore,
    private readonly access: TeamAccess,
    private readonly refits: Refits,
    private readonly views: SeasonViews,
    private readonly planTeams: PlanTeams,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.planTeams.onEdit((edit) => this.followEdit(edit));
  }

  async add(
    viewer: MemberViewer,
    { teamId, seasonId }: { teamId: string; seasonId: string },
    input: NewPractice,
    write: Write | null,
  ): Promise<SeasonView> {
    await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const season = seasonAmong(await this.store.ofTeam(team.id), seasonId);
      if (season.practices.length >= SEASON_LIMITS.practices)
        throw invalidField('date', `A season can have ${SEASON_LIMITS.practices} practices.`);
      assertFree(season.practices, input);
      season.add(input);
      await this.refits.refit(team, season, viewer, 'calendar');
    });
    return this.views.open(viewer, teamId, seasonId);
  }

  async change(
    viewer: MemberViewer,
    { teamId, practiceId }: { teamId: string; practiceId: string },
    changes: PracticeChanges,
    write: Write | null,
  ): Promise<SeasonView> {
    const seasonId = await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const found = practiceAmong(await this.store.ofTeam(team.id), ({ id }) => id === practiceId);
      if (!found) throw new AppError('not_found', 'Practice not found.');
      const { season, practice } = found;
      const changed = { ...practice, ...givenFields(changes) };
      const isKept = changed.planId && isFixed(changed, whenIn(team.timeZone, this.clock.now()));
      if (isKept && changed.minutes !== practice.minutes) {
        const message =
          'A past or edited practice keeps its blocks. Change its length in its plan.';
        throw invalidField('minutes', message);
      }
      const others = season.practices.filter((it) => it !== practice);
      if (!changed.isCancelled) assertFree(others, changed);
      season.practices = [...others, changed];
      await this.refits.refit(team, season, viewer, 'calendar');
      return season.id;
    });
    return this.views.open(viewer, teamId, seasonId);
  }

  /** From its first edit on, a practice is the coach's own, and takes its date and length from its plan. */
  private async followEdit({ teamId, before, after }: PlanEdit): Promise<void> {
    const { version, updatedAt } = after;
    if (isDeepStrictEqual(asJson({ ...before, version, updatedAt }), asJson(after))) return;
    const team = await this.teams.find(teamId);
    const found = practiceAmong(await this.store.ofTeam(teamId), (it) => it.planId === after.id);
    if (!team || !found) return;
    const { season, practice } = found;
    Object.assign(practice, {
      isEdited: true,
      date: after.date ?? practice.date,
      time: after.time ?? practice.time,
      minutes: after.blocks.reduce((sum, { minutes }) => sum + minutes, 0) || practice.minutes,
    });
    await this.refits.refit(team, season, null, 'calendar');
  }
}

export function practiceAmong(
  seasons: Season[],
  matches: (practice: Practice) => boolean,
): { season: Season; practice: Practice } | null {
  for (const season of seasons) {
    const practice = season.practices.find(matches);
    if (practice) return { season, practice };
  }
  return null;
}

function assertFree(practices: Practice[], when: When): void {
  if (practices.some((it) => !it.isCancelled && byStart(it, when) === 0))
    throw invalidField('date', 'The team already has a practice at that time.');
}

/** So that an instance of a class equals its stored copy. */
function asJson(value: object): unknown {
  return JSON.parse(JSON.stringify(value));
}
