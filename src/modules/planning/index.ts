export { PlanRecords } from './application/plan-records';
export { type PlanEdit, PlanTeams } from './application/plan-teams';
export type { SharedPlanView } from './application/plan-views';
export {
  ownDrillUidsIn,
  type TeamPlan,
  type TeamPlanDraft,
  TeamPlans,
} from './application/team-plans';
export type { PlanTeam, PlanTeamSource } from './domain/plan-team';
export { CategoryField, KIT, KitField, ProblemField, SpaceDto } from './http/plan-input.dto';
export { PlanningModule } from './planning.module';
