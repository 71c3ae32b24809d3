export { teamEntities } from './adapters/schemas';
export { Departures, type HandOver } from './application/departures';
export { TeamRecords } from './application/team-records';
export { TeamsModule } from './teams.module';
