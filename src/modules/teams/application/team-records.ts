import { Injectable } from '@nestjs/common';
import type { PersonalData } from '../../../kernel/personal-data';
import { type Team, TeamStore } from '../domain/team';

/** Teams in a member's export. A roster is the head coach's, so an assistant's export has none. */
@Injectable()
export class TeamRecords implements PersonalData {
  readonly tables = { teams: 'deleted', team_staff: 'deleted' } as const;

  constructor(private readonly store: TeamStore) {}

  async exportFor(userId: string): Promise<Record<string, unknown>> {
    const all = await this.store.staffedBy(userId);
    return {
      teams: all.filter((team) => team.headCoachId === userId).map(recordOf),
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
