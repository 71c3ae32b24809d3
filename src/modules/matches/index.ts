export { matchEntities } from './adapters/schemas';
export { MatchRecords } from './application/match-records';
export { MatchesModule } from './matches.module';
