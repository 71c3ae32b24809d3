export { teamEntities } from './adapters/schemas';
export { TeamRecords } from './application/team-records';
export { TeamsModule } from './teams.module';
