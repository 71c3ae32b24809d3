import { Module } from '@nestjs/common';
import { TeamsModule } from '../teams';
import { OrmMatches } from './adapters/orm-matches';
import { MatchCalendar } from './application/match-calendar';
import { MatchRecords } from './application/match-records';
import { MatchViews } from './application/match-views';
import { Matches } from './application/matches';
import { MatchStore } from './domain/match';
import { MatchesController } from './http/matches.controller';
import { RotationController } from './http/rotation.controller';

@Module({
  imports: [TeamsModule],
  controllers: [MatchesController, RotationController],
  providers: [
    MatchCalendar,
    Matches,
    MatchRecords,
    MatchViews,
    { provide: MatchStore, useClass: OrmMatches },
  ],
  exports: [MatchRecords],
})
export class MatchesModule {}
