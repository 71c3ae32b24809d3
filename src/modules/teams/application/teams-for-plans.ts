import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { MemberViewer } from '../../../kernel/viewer';
import { type PlanTeam, PlanTeams, type PlanTeamSource } from '../../planning';
import { roleIn } from '../domain/policy';
import { TeamStore } from '../domain/team';
import { TeamAccess } from './team-access';

/** Tells planning, which can't import this module, what it has to know of a plan's team. */
@Injectable()
export class TeamsForPlans implements PlanTeamSource, OnModuleInit {
  constructor(
    private readonly store: TeamStore,
    private readonly access: TeamAccess,
    private readonly planTeams: PlanTeams,
  ) {}

  onModuleInit(): void {
    this.planTeams.register(this);
  }

  async find(teamId: string, viewer: MemberViewer): Promise<PlanTeam | null> {
    const team = await this.store.find(teamId);
    if (!team || !roleIn(team, viewer.id)) return null;
    return { id: team.id, name: team.name, isPro: await this.access.isPro(team, viewer) };
  }

  withLock<T>(teamId: string, work: () => Promise<T>): Promise<T> {
    return this.access.withLock(teamId, work);
  }
}
