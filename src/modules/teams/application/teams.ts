import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { type Entitlement, hasProAccess, type MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { TEAM_LIMITS } from '../../../shared/season/team';
import { Journeys } from '../../identity';
import { TeamPlans } from '../../planning';
import { Settings } from '../../settings';
import { teamLimit } from '../domain/policy';
import { reviseRoster, type RosterInput } from '../domain/roster';
import { Team, type TeamDetails, TeamStore } from '../domain/team';
import { Refits } from './refits';
import { TeamAccess } from './team-access';
import { type TeamView, TeamViews } from './team-views';

/** A detail that is absent is left as it is. */
export type TeamChanges = Partial<TeamDetails> & RosterInput;
export type NewTeam = TeamChanges & Pick<TeamDetails, 'name' | 'age'>;

/** Making, changing and deleting teams. A write that is sent again is answered with the team as it is. */
@Injectable()
export class Teams {
  constructor(
    private readonly store: TeamStore,
    private readonly access: TeamAccess,
    private readonly views: TeamViews,
    private readonly refits: Refits,
    private readonly plans: TeamPlans,
    private readonly settings: Settings,
    private readonly transactions: Transactions,
    private readonly writes: Writes,
    private readonly journeys: Journeys,
    private readonly clock: Clock,
  ) {}

  async create(viewer: MemberViewer, input: NewTeam, write: Write | null): Promise<TeamView> {
    const timeZone = input.timeZone ?? (await this.settings.get()).timeZone;
    const team = new Team(viewer.id, { ...input, timeZone }, this.clock.now());
    revise(team, input);
    const id = await this.transactions.run(() =>
      this.writes.once(write, async () => {
        if (!(await this.holdRoom(viewer.id, viewer))) throw noRoom(viewer);
        await this.store.save(team);
        await this.journeys.reach(viewer.id, 'team');
        return team.id;
      }),
    );
    return this.views.open(viewer, id);
  }

  async update(
    viewer: MemberViewer,
    id: string,
    { version, ...changes }: TeamChanges & { version?: number },
    write: Write | null,
  ): Promise<TeamView> {
    await this.access.change(viewer, id, 'head-coach', write, async (team) => {
      if (version !== undefined && version !== team.version) {
        const message = 'This team was changed somewhere else. Reload it to see that version.';
        throw new AppError('edit_conflict', message);
      }
      revise(team, changes);
      team.version += 1;
      team.updatedAt = this.clock.now();
      await this.store.save(team);
      await this.refits.refitTeam(team, viewer);
    });
    return this.views.open(viewer, id);
  }

  async delete(viewer: MemberViewer, id: string, write: Write | null): Promise<void> {
    await this.access.change(viewer, id, 'head-coach', write, async (team) => {
      // The foreign key would take them too, but not in the order that avoids a deadlock with drills.
      await this.plans.deleteAll(team.id);
      await this.store.delete(team.id);
    });
  }

  /** Whether the member may head `more` teams. No other can take the places until the transaction ends. */
  holdRoom(userId: string, entitlement: Entitlement | null, more = 1): Promise<boolean> {
    return this.transactions.runExclusive(
      `teams of ${userId}`,
      async () => (await this.store.countHeadedBy(userId)) + more <= teamLimit(entitlement),
    );
  }
}

function revise(team: Team, { players, headcount, ...details }: TeamChanges): void {
  team.players = reviseRoster(team.players, { players, headcount });
  Object.assign(team, givenFields(details));
  team.days = team.days.toSorted((a, b) => a.weekday - b.weekday);
}

function noRoom(viewer: MemberViewer): AppError {
  const { freeTeams, proTeams } = TEAM_LIMITS;
  return new AppError(
    'team_limit',
    hasProAccess(viewer)
      ? `You can be head coach of ${proTeams} teams. Delete one, or hand it over, to make another.`
      : `Free members can have ${freeTeams} team. Upgrade to Pro to have up to ${proTeams}.`,
  );
}
