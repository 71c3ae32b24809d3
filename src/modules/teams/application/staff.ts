import { Injectable } from '@nestjs/common';
import { AppError, invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { Viewers } from '../../access';
import { TeamPlans } from '../../planning';
import { InvitationStore } from '../domain/invitation';
import { type Team, TeamStore } from '../domain/team';
import { Refits } from './refits';
import { TeamAccess } from './team-access';
import { type TeamView, TeamViews } from './team-views';
import { Teams } from './teams';

/** Leaving a team's staff, and changing its head coach. Neither takes Pro. */
@Injectable()
export class Staff {
  constructor(
    private readonly store: TeamStore,
    private readonly invitations: InvitationStore,
    private readonly access: TeamAccess,
    private readonly teams: Teams,
    private readonly views: TeamViews,
    private readonly plans: TeamPlans,
    private readonly refits: Refits,
    private readonly viewers: Viewers,
  ) {}

  /** The head coach removes an assistant, or an assistant leaves. Their own drills go with them. */
  async removeAssistant(
    viewer: MemberViewer,
    teamId: string,
    userId: string,
    write: Write | null,
  ): Promise<void> {
    const right = userId === viewer.id ? 'staff' : 'head-coach';
    await this.access.change(viewer, teamId, right, write, async (team) => {
      if (userId === team.headCoachId)
        throw new AppError(
          'forbidden',
          'A head coach can’t leave. Hand the team over, or delete it.',
        );
      team.staff = team.staff.filter((member) => member.userId !== userId);
      await this.store.save(team);
      if (await this.plans.withdrawDrillsOf(team.id, userId)) await this.refits.refitTeam(team);
    });
  }

  /** The former head coach stays as an assistant. */
  async handOver(
    viewer: MemberViewer,
    teamId: string,
    userId: string,
    write: Write | null,
  ): Promise<TeamView> {
    await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const refusal = await this.handOverRefusal(team, userId);
      if (refusal) throw refusal;
      await this.makeHeadCoach(team, userId);
    });
    return this.views.open(viewer, teamId);
  }

  /** Why the member can't take the team over, if it is one of `teams` that they get together. */
  async handOverRefusal(team: Team, userId: string, teams = 1): Promise<AppError | null> {
    if (!team.assistantIds().includes(userId))
      return invalidField('userId', 'A team can only be handed over to one of its assistants.');
    const entitlement = await this.viewers.entitlementOf(userId);
    if (await this.teams.holdRoom(userId, entitlement, teams)) return null;
    const message =
      'This assistant would be head coach of more teams than their membership allows.';
    return new AppError('team_limit', message);
  }

  /** Call it under the team's lock. The invitations that the former head coach gave out end. */
  async makeHeadCoach(team: Team, userId: string): Promise<void> {
    team.headCoachId = userId;
    await this.store.save(team);
    await this.plans.handOver(team);
    await this.invitations.delete(await this.invitations.unaccepted(team.id));
  }
}
