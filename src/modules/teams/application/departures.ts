import { Injectable } from '@nestjs/common';
import { invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { TeamPlans } from '../../planning';
import { type Team, TeamStore } from '../domain/team';
import { Refits } from './refits';
import { Staff } from './staff';
import { TeamAccess } from './team-access';

export interface HandOver {
  teamId: string;
  userId: string;
}

/** What becomes of a member's teams when their account is deleted. */
@Injectable()
export class Departures {
  constructor(
    private readonly store: TeamStore,
    private readonly access: TeamAccess,
    private readonly staff: Staff,
    private readonly plans: TeamPlans,
    private readonly refits: Refits,
    private readonly transactions: Transactions,
  ) {}

  /** Refuses hand-overs that can't all be made. It changes nothing. */
  async check(memberId: string, handOvers: HandOver[]): Promise<{ team: Team; userId: string }[]> {
    const headed = (await this.store.staffedBy(memberId)).filter(
      ({ headCoachId }) => headCoachId === memberId,
    );
    const checked: { team: Team; userId: string }[] = [];
    for (const [at, { teamId, userId }] of handOvers.entries()) {
      const team = headed.find(({ id }) => id === teamId);
      if (!team || checked.some((it) => it.team === team)) {
        const message = 'This team is listed twice, or you are not its head coach.';
        throw invalidField(`handOvers.${at}.teamId`, message);
      }
      checked.push({ team, userId });
      const teams = checked.filter((it) => it.userId === userId).length;
      const refusal = await this.staff.handOverRefusal(team, userId, teams);
      if (refusal) throw invalidField(`handOvers.${at}.userId`, refusal.message);
    }
    return checked;
  }

  /**
   * Makes the hand-overs and removes the member, or neither. Foreign keys delete the teams that they
   * still head, so it first waits for every change to their teams that is under way.
   */
  leave(memberId: string, handOvers: HandOver[], remove: () => Promise<void>): Promise<void> {
    return this.transactions.run(async () => {
      // In one order for everybody, and each lock lasts until the transaction ends.
      for (const { id } of await this.store.staffedBy(memberId))
        await this.access.withLock(id, () => Promise.resolve());
      for (const { team, userId } of await this.check(memberId, handOvers))
        await this.staff.makeHeadCoach(team, userId);
      const losingDrills = await this.teamsWithDrillsOf(memberId);
      await remove();
      for (const team of losingDrills) await this.refits.refitTeam(team);
    });
  }

  /** The teams that go on without the member, and have own drills of theirs in their practices. */
  private async teamsWithDrillsOf(memberId: string): Promise<Team[]> {
    const teams: Team[] = [];
    for (const team of await this.store.staffedBy(memberId)) {
      if (team.headCoachId === memberId) continue;
      const coaches = await this.plans.ownDrillsIn(team.id);
      if ([...coaches.values()].includes(memberId)) teams.push(team);
    }
    return teams;
  }
}
