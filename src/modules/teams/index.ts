export { teamEntities } from './adapters/schemas';
export { Departures, type HandOver } from './application/departures';
export { type PracticeBrief, PracticeBriefs } from './application/practice-briefs';
export { TeamEvents } from './application/team-events';
export { TeamRecords } from './application/team-records';
export { TeamsModule } from './teams.module';
