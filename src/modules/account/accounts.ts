import { Injectable } from '@nestjs/common';
import { Audit } from '../../kernel/audit';
import { Clock } from '../../kernel/clock';
import type { PersonalData } from '../../kernel/personal-data';
import { Writes } from '../../kernel/writes';
import { Demand, Favorites, OwnDrills } from '../catalog';
import { Downloads } from '../downloads';
import { Journeys, Members, type WhileConfirmed } from '../identity';
import { MatchRecords } from '../matches';
import { Cancellations, MembershipRecords, UpgradeCauses } from '../membership';
import { Digest, News, PracticeReminders } from '../notifications';
import { PlanRecords } from '../planning';
import { Departures, type HandOver, TeamRecords } from '../teams';

/** What is done to a whole account, across modules. */
@Injectable()
export class Accounts {
  /** A test fails when a table refers to users and none of these has a rule for it. */
  readonly sources: readonly PersonalData[];

  constructor(
    private readonly members: Members,
    private readonly cancellations: Cancellations,
    private readonly departures: Departures,
    private readonly clock: Clock,
    memberships: MembershipRecords,
    journeys: Journeys,
    upgrades: UpgradeCauses,
    favorites: Favorites,
    ownDrills: OwnDrills,
    demand: Demand,
    downloads: Downloads,
    plans: PlanRecords,
    teams: TeamRecords,
    matches: MatchRecords,
    digest: Digest,
    reminders: PracticeReminders,
    news: News,
    audit: Audit,
    writes: Writes,
  ) {
    this.sources = [
      members,
      memberships,
      journeys,
      upgrades,
      favorites,
      ownDrills,
      demand,
      downloads,
      plans,
      teams,
      matches,
      digest,
      reminders,
      news,
      audit,
      writes,
    ];
  }

  async export(userId: string): Promise<Record<string, unknown>> {
    const data = { exportedAt: this.clock.now() };
    for (const source of this.sources) Object.assign(data, await source.exportFor(userId));
    return data;
  }

  /**
   * Billing is cancelled first. If that fails nothing is deleted, so nobody pays for no account. A team
   * that the member heads goes with them, unless it is among `handOvers`.
   */
  async delete(
    userId: string,
    confirmed?: WhileConfirmed,
    handOvers: HandOver[] = [],
  ): Promise<void> {
    await this.members.get(userId);
    // Also checked before billing is cancelled, because that can't be undone.
    await confirmed?.(() => Promise.resolve());
    await this.members.assertNotLastAdmin(userId);
    await this.departures.check(userId, handOvers);
    await this.cancellations.closeFor(userId, () =>
      this.departures.leave(userId, handOvers, () => this.members.delete(userId, confirmed)),
    );
  }
}
