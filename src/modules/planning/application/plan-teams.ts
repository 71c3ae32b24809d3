import { Injectable } from '@nestjs/common';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Plan } from '../domain/plan';
import type { PlanTeam, PlanTeamSource } from '../domain/plan-team';

export interface PlanEdit {
  teamId: string;
  before: Plan;
  after: Plan;
}

type EditListener = (edit: PlanEdit) => Promise<void>;

/** Planning's way to the teams module, which it can't import. That registers in `onModuleInit`. */
@Injectable()
export class PlanTeams {
  private source: PlanTeamSource | null = null;
  private readonly listeners: EditListener[] = [];

  register(source: PlanTeamSource): void {
    this.source = source;
  }

  /**
   * Calls back once the head coach's edit of a practice is saved, in its transaction and under the
   * team's lock. Throwing refuses the edit. Sharing is no edit, and neither is what `TeamPlans` writes.
   */
  onEdit(listener: EditListener): void {
    this.listeners.push(listener);
  }

  /** The plan's team, if it has one and the viewer is on its staff. */
  async of({ teamId }: Plan, viewer: MemberViewer): Promise<PlanTeam | null> {
    return teamId ? this.teams().find(teamId, viewer) : null;
  }

  withLock<T>(teamId: string, work: () => Promise<T>): Promise<T> {
    return this.teams().withLock(teamId, work);
  }

  async edited(before: Plan, after: Plan): Promise<void> {
    const { teamId } = after;
    if (teamId) for (const listener of this.listeners) await listener({ teamId, before, after });
  }

  private teams(): PlanTeamSource {
    if (!this.source) throw new Error('The teams module has not registered with planning.');
    return this.source;
  }
}
