import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Player, StaffRole } from '../../../shared/season/team';
import { Members } from '../../identity';
import { type Invitation, InvitationStore } from '../domain/invitation';
import { teamLimit } from '../domain/policy';
import type { Team, TeamDetails } from '../domain/team';
import { TeamAccess } from './team-access';

export interface CoachView {
  id: string;
  name: string;
  role: StaffRole;
}

export type InvitationView = Pick<Invitation, 'id' | 'createdAt' | 'expiresAt'>;

export interface TeamView extends TeamDetails {
  id: string;
  version: number;
  players: Player[];
  role: StaffRole;
  isPro: boolean;
  staff: CoachView[];
  invitations: InvitationView[];
  createdAt: Date;
  updatedAt: Date;
}

/** Teams as their staff see them. */
@Injectable()
export class TeamViews {
  constructor(
    private readonly access: TeamAccess,
    private readonly invitations: InvitationStore,
    private readonly members: Members,
    private readonly clock: Clock,
  ) {}

  async open(viewer: MemberViewer, id: string): Promise<TeamView> {
    return this.viewOf(await this.access.get(viewer, id), viewer);
  }

  async list(viewer: MemberViewer): Promise<{ items: TeamView[]; limit: number }> {
    const items: TeamView[] = [];
    for (const team of await this.access.all(viewer)) items.push(await this.viewOf(team, viewer));
    return { items, limit: teamLimit(viewer) };
  }

  private async viewOf(team: Team, viewer: MemberViewer): Promise<TeamView> {
    const { id, name, age, equipment, space, timeZone, days, players, version } = team;
    const isHeadCoach = team.headCoachId === viewer.id;
    return {
      ...{ id, name, age, equipment, space, timeZone, days, players, version },
      role: isHeadCoach ? 'head-coach' : 'assistant',
      isPro: await this.access.isPro(team, viewer),
      staff: await this.staffOf(team),
      invitations: isHeadCoach ? await this.openInvitations(id) : [],
      createdAt: team.createdAt,
      updatedAt: team.updatedAt,
    };
  }

  private async staffOf(team: Team): Promise<CoachView[]> {
    const ids = [team.headCoachId, ...team.assistantIds()];
    const users = await this.members.findMany(ids);
    return ids.map((id) => ({
      id,
      name: users.find((user) => user.id === id)?.fullName ?? '',
      role: id === team.headCoachId ? 'head-coach' : 'assistant',
    }));
  }

  private async openInvitations(teamId: string): Promise<InvitationView[]> {
    return (await this.invitations.unaccepted(teamId))
      .filter((invitation) => invitation.isOpen(this.clock.now()))
      .map(({ id, createdAt, expiresAt }) => ({ id, createdAt, expiresAt }));
  }
}
