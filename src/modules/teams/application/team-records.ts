import { Injectable } from '@nestjs/common';
import type { PersonalData } from '../../../kernel/personal-data';
import type { Mark } from '../../../shared/season/attendance';
import { AttendanceStore } from '../domain/attendance';
import { type Season, SeasonStore } from '../domain/season';
import { type Team, TeamStore } from '../domain/team';
import { Ratings } from './ratings';

/** Teams in a member's export. A roster is the head coach's, so an assistant's export has none. */
@Injectable()
export class TeamRecords implements PersonalData {
  readonly tables = {
    teams: 'deleted',
    team_staff: 'deleted',
    drill_ratings: 'anonymised',
  } as const;

  constructor(
    private readonly store: TeamStore,
    private readonly seasons: SeasonStore,
    private readonly attendance: AttendanceStore,
    private readonly ratings: Ratings,
  ) {}

  /** Whether the member is on any team's staff. */
  hasTeam(userId: string): Promise<boolean> {
    return this.store.hasAny(userId);
  }

  async headedBy(userId: string): Promise<Team[]> {
    return (await this.store.staffedBy(userId)).filter(({ headCoachId }) => headCoachId === userId);
  }

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const all = await this.store.staffedBy(userId);
    const teams = [];
    for (const team of all.filter(({ headCoachId }) => headCoachId === userId)) {
      const seasons = await this.seasons.ofTeam(team.id);
      const practiceIds = seasons.flatMap(({ practices }) => practices.map(({ id }) => id));
      const marks = await this.attendance.of(practiceIds);
      teams.push({ ...recordOf(team), seasons: seasons.map((it) => recordOfSeason(it, marks)) });
    }
    return {
      teams,
      drillRatings: await this.ratings.recordsOf(userId),
      assistantOf: all
        .filter((team) => team.headCoachId !== userId)
        .map(({ id, name, staff }) => ({
          teamId: id,
          teamName: name,
          joinedAt: staff.find((member) => member.userId === userId)?.joinedAt,
        })),
    };
  }
}

function recordOf(team: Team): object {
  const { id, name, age, equipment, space, timeZone, days, players, createdAt, updatedAt } = team;
  return {
    ...{ id, name, age, equipment, space, timeZone, days, players, createdAt, updatedAt },
    assistants: team.assistantIds().length,
  };
}

/** The plans are in the export already, and are named by their ids. */
function recordOfSeason(
  { id, schedule, weeks, practices }: Season,
  marks: Map<string, Mark[]>,
): object {
  return {
    ...{ id, ...schedule, weeks },
    practices: practices.map(({ lesson: _lesson, unmet: _unmet, ...practice }) => ({
      ...practice,
      attendance: marks.get(practice.id) ?? [],
    })),
  };
}
