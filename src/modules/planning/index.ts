export { PlanRecords } from './application/plan-records';
export { PlanTeams } from './application/plan-teams';
export { type TeamPlan, type TeamPlanDraft, TeamPlans } from './application/team-plans';
export type { PlanTeam, PlanTeamSource } from './domain/plan-team';
export { KIT, KitField, SpaceDto } from './http/plan-input.dto';
export { PlanningModule } from './planning.module';
