import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { hashSecret } from '../../../kernel/secrets';
import { hasProAccess, type MemberViewer, type Viewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { TEAM_LIMITS } from '../../../shared/season/team';
import { Journeys, Members } from '../../identity';
import { Settings } from '../../settings';
import { Invitation, InvitationStore } from '../domain/invitation';
import { roleIn } from '../domain/policy';
import { type Team, TeamStore } from '../domain/team';
import { TeamAccess } from './team-access';
import { type InvitationView, type TeamView, TeamViews } from './team-views';

export interface InvitationLink extends InvitationView {
  url: string;
}

/** What somebody who holds the link may know before they join. */
export interface InvitationPreview {
  teamName: string;
  headCoachName: string;
  joinedTeamId: string | null;
}

/** How assistants come to a team. Only making an invitation takes Pro. */
@Injectable()
export class Invitations {
  constructor(
    private readonly store: InvitationStore,
    private readonly teams: TeamStore,
    private readonly access: TeamAccess,
    private readonly views: TeamViews,
    private readonly members: Members,
    private readonly settings: Settings,
    private readonly journeys: Journeys,
    private readonly clock: Clock,
  ) {}

  async create(viewer: MemberViewer, teamId: string, write: Write | null): Promise<InvitationLink> {
    const { siteUrl } = await this.settings.get();
    return this.access.withLock(teamId, async () => {
      const id = await this.access.change(viewer, teamId, 'head-coach', write, (team) =>
        this.add(viewer, team),
      );
      const invitation = (await this.store.unaccepted(teamId)).find((it) => it.id === id);
      if (!invitation?.isOpen(this.clock.now()))
        throw new AppError('not_found', 'This invitation was made earlier, and is no longer open.');
      // The token follows a "#", which keeps it out of every log on the way.
      const url = `${siteUrl}/teams/join#${invitation.issueToken()}`;
      await this.store.save(invitation);
      return { id, url, createdAt: invitation.createdAt, expiresAt: invitation.expiresAt };
    });
  }

  async withdraw(
    viewer: MemberViewer,
    teamId: string,
    id: string,
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'head-coach', write, async () => {
      const invitation = (await this.store.unaccepted(teamId)).find((it) => it.id === id);
      if (!invitation)
        throw new AppError('not_found', 'This invitation has been accepted or withdrawn already.');
      await this.store.delete([invitation]);
    });
  }

  async preview(viewer: Viewer, token: string): Promise<InvitationPreview> {
    const { team, isOnStaff } = await this.follow(viewer, token);
    const { fullName } = await this.members.get(team.headCoachId);
    return {
      teamName: team.name,
      headCoachName: fullName,
      joinedTeamId: isOnStaff ? team.id : null,
    };
  }

  /** Somebody who is on the staff already uses nothing up, so a head coach can try their own link. */
  async accept(viewer: MemberViewer, token: string): Promise<TeamView> {
    const { id } = (await this.follow(viewer, token)).team;
    await this.access.withLock(id, async () => {
      // Somebody else may have used the link, or taken the last place, while we waited.
      const { invitation, team, isOnStaff } = await this.follow(viewer, token);
      if (isOnStaff) return;
      assertPlaceFree(team);
      team.staff.push({ userId: viewer.id, joinedAt: this.clock.now() });
      await this.teams.save(team);
      invitation.acceptedBy = viewer.id;
      await this.store.save(invitation);
      await this.journeys.reach(viewer.id, 'team');
    });
    return this.views.open(viewer, id);
  }

  private async add(viewer: MemberViewer, team: Team): Promise<string> {
    if (!hasProAccess(viewer))
      throw new AppError('pro_required', 'Pro membership required to invite assistants.');
    assertPlaceFree(team);
    const now = this.clock.now();
    const earlier = await this.store.unaccepted(team.id);
    if (earlier.filter((it) => it.isOpen(now)).length >= TEAM_LIMITS.openInvitations) {
      const message = `A team can have ${TEAM_LIMITS.openInvitations} open invitations. Withdraw one to make another.`;
      throw new AppError('too_many_invitations', message);
    }
    await this.store.delete(earlier.filter((it) => !it.isOpen(now)));
    const invitation = new Invitation(team.id, now);
    await this.store.save(invitation);
    return invitation.id;
  }

  private async follow(
    viewer: Viewer,
    token: string,
  ): Promise<{ invitation: Invitation; team: Team; isOnStaff: boolean }> {
    const invitation = await this.store.byTokenHash(hashSecret(token));
    const team = invitation && (await this.teams.find(invitation.teamId));
    if (invitation && team) {
      const isOnStaff = viewer !== null && roleIn(team, viewer.id) !== null;
      if (isOnStaff || invitation.isOpen(this.clock.now())) return { invitation, team, isOnStaff };
    }
    throw new AppError(
      'link_invalid',
      'This invitation has been used, was withdrawn or has expired. Ask the head coach for a new one.',
    );
  }
}

function assertPlaceFree(team: Team): void {
  if (team.assistantIds().length < TEAM_LIMITS.assistants) return;
  const message = `A team can have ${TEAM_LIMITS.assistants} assistants. The head coach has to remove one first.`;
  throw new AppError('assistant_limit', message);
}
