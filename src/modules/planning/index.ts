export { PlanRecords } from './application/plan-records';
export { PlanningModule } from './planning.module';
