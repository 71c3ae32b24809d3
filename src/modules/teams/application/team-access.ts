import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { hasProAccess, type MemberViewer, type Viewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { Viewers } from '../../access';
import { teamRefusal, type TeamRight } from '../domain/policy';
import { type Team, TeamStore } from '../domain/team';

const REFUSALS = {
  not_found: 'Team not found.',
  forbidden: 'Only the team’s head coach can do this.',
};

/** The way to a team for every request. It asks the policy, and lets changes to one team take turns. */
@Injectable()
export class TeamAccess {
  constructor(
    private readonly store: TeamStore,
    private readonly viewers: Viewers,
    private readonly transactions: Transactions,
    private readonly writes: Writes,
  ) {}

  /** Refuses a stranger with 404, and an assistant who asks for the head coach's right with 403. */
  async get(viewer: MemberViewer, teamId: string, right: TeamRight = 'staff'): Promise<Team> {
    const team = await this.store.find(teamId);
    if (!team) throw new AppError('not_found', REFUSALS.not_found);
    const refusal = teamRefusal(team, viewer.id, right);
    if (refusal) throw new AppError(refusal, REFUSALS[refusal]);
    return team;
  }

  /** The teams that have the viewer on their staff, the oldest first. */
  all(viewer: MemberViewer): Promise<Team[]> {
    return this.store.staffedBy(viewer.id);
  }

  /**
   * Runs the work under the team's lock, and once for each write. What it resolves to is stored as the
   * write's receipt, so that must be small and hold no child's name. Read the answer afterwards.
   */
  change<Receipt>(
    viewer: MemberViewer,
    teamId: string,
    right: TeamRight,
    write: Write | null,
    work: (team: Team) => Promise<Receipt>,
  ): Promise<Receipt> {
    return this.withLock(teamId, () =>
      this.writes.once(write, async () => work(await this.get(viewer, teamId, right))),
    );
  }

  /** One transaction, in turn with every other change to the team and its plans. It checks no right. */
  withLock<T>(teamId: string, work: () => Promise<T>): Promise<T> {
    return this.transactions.runExclusive(`team ${teamId}`, work);
  }

  /** A team has what its head coach has. If that is the viewer, nothing has to be looked up. */
  async isPro({ headCoachId }: Pick<Team, 'headCoachId'>, viewer: Viewer = null): Promise<boolean> {
    return hasProAccess(
      viewer?.id === headCoachId ? viewer : await this.viewers.entitlementOf(headCoachId),
    );
  }
}
