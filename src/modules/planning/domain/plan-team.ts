import type { MemberViewer } from '../../../kernel/viewer';

/** The team whose practice a plan is. */
export interface PlanTeam {
  id: string;
  name: string;
  /** Whether its head coach has Pro. */
  isPro: boolean;
}

/** What the teams module gives to `PlanTeams.register`. */
export interface PlanTeamSource {
  /** Null unless the viewer is on the team's staff. */
  find(teamId: string, viewer: MemberViewer): Promise<PlanTeam | null>;
  /** Runs the work in one transaction, in turn with every other change to the team. */
  withLock<T>(teamId: string, work: () => Promise<T>): Promise<T>;
}
