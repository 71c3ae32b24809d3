import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  BooleanField,
  ClockTimeField,
  DayField,
  IntegerField,
  ObjectField,
  TextField,
} from '../../../platform/http/fields';
import type { MatchEvent } from '../../../shared/match/events';
import { FORMAT_LIMITS, type MatchFormat } from '../../../shared/match/format';
import { MATCH_LIMITS, MATCH_STATUSES, type MatchResult } from '../../../shared/match/match';
import type { Played } from '../../../shared/match/pitch';
import type { Score } from '../../../shared/match/state';
import type { SeasonSpan } from '../../../shared/match/totals';
import { STAFF_ROLES, type StaffRole } from '../../../shared/season/team';
import { PlayerDto } from '../../teams';
import type { ListedMatch, TeamMatches, UpcomingMatches } from '../application/match-views';
import type { MatchInput } from '../application/matches';
import { EVENT_LIST } from './event.dto';

const optional = true;
const SERVER_TIME = {
  description: 'In milliseconds since 1970. A phone corrects its own clock by it.',
};

@ApiSchema({ name: 'MatchFormat' })
export class MatchFormatDto implements MatchFormat {
  @IntegerField({ ...FORMAT_LIMITS.onField, description: 'With the keeper.' }) onField!: number;
  @BooleanField() hasKeeper!: boolean;
  @IntegerField(FORMAT_LIMITS.periods) periods!: number;
  @IntegerField(FORMAT_LIMITS.periodMinutes) periodMinutes!: number;
  @IntegerField(FORMAT_LIMITS.shiftsPerPeriod) shiftsPerPeriod!: number;
}

@ApiSchema({ name: 'MatchInput', description: 'A field that is absent is left as it is.' })
export class MatchInputDto implements MatchInput {
  @DayField() date!: string;
  @ClockTimeField({ optional, description: 'Such as 18:30. At first, 10:00.' }) time?: string;
  @TextField({ optional, max: MATCH_LIMITS.opponent }) opponent?: string;

  @ObjectField(MatchFormatDto, { optional, description: "At first, the team's." })
  format?: MatchFormatDto;

  @BooleanField({ optional }) isCancelled?: boolean;
}

@ApiSchema({ name: 'Score' })
class ScoreDto implements Score {
  @ApiProperty() us!: number;
  @ApiProperty() them!: number;
}

@ApiSchema({ name: 'TimePlayed' })
class PlayedDto implements Played {
  @ApiProperty() playerId!: string;
  @ApiProperty({ description: 'With those in goal.' }) seconds!: number;
  @ApiProperty() secondsInGoal!: number;
  @ApiProperty({ description: 'Was on at kick-off.' }) started!: boolean;
  @ApiProperty({ description: 'In how many periods.' }) turnsInGoal!: number;
}

@ApiSchema({ name: 'MatchResult' })
class MatchResultDto implements MatchResult {
  @ApiProperty({ type: String, enum: MATCH_STATUSES }) status!: MatchResult['status'];
  @Nullable(ScoreDto, { description: 'Null unless a goal was recorded.' }) score!: ScoreDto | null;
  @ApiProperty({ type: [PlayedDto], description: "Those who were there, in the roster's order." })
  players!: PlayedDto[];
}

@ApiSchema({ name: 'ListedMatch' })
class ListedMatchDto implements ListedMatch {
  @ApiProperty() id!: string;
  @ApiProperty() teamId!: string;
  @ApiProperty({ description: "In the team's time zone, as is `time`." }) date!: string;
  @ApiProperty() time!: string;
  @ApiProperty() startsAt!: Date;
  @ApiProperty({ description: 'May be empty.' }) opponent!: string;
  @ApiProperty() format!: MatchFormatDto;
  @ApiProperty() isCancelled!: boolean;
  @ApiProperty() result!: MatchResultDto;
}

@ApiSchema({ name: 'MatchWithLog' })
class MatchWithLogDto extends ListedMatchDto {
  @ApiProperty(EVENT_LIST) events!: MatchEvent[];
}

@ApiSchema({ name: 'Match' })
export class MatchDto extends MatchWithLogDto {
  @ApiProperty(SERVER_TIME) serverTime!: number;
}

@ApiSchema({ name: 'MatchTeam' })
class MatchTeamDto {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() age!: number;
  @ApiProperty({ type: String, enum: STAFF_ROLES, description: "The viewer's." }) role!: StaffRole;
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [PlayerDto] }) players!: PlayerDto[];
}

@ApiSchema({ name: 'SeasonSpan' })
class SeasonSpanDto implements SeasonSpan {
  @ApiProperty() id!: string;
  @ApiProperty() startsOn!: string;
  @ApiProperty({ description: 'The date of its last practice.' }) endsOn!: string;
}

@ApiSchema({ name: 'TeamMatches' })
export class TeamMatchesDto implements TeamMatches {
  @ApiProperty() team!: MatchTeamDto;
  @ApiProperty({ description: "For a new match: the one last used, or else the age's." })
  format!: MatchFormatDto;
  @ApiProperty({ type: [SeasonSpanDto] }) seasons!: SeasonSpanDto[];
  @ApiProperty({ type: [ListedMatchDto], description: 'The earliest first.' })
  matches!: ListedMatchDto[];
}

@ApiSchema({
  name: 'UpcomingTeamMatches',
  description: "`matches` has only those of today's season and of the near matches' seasons.",
})
class UpcomingTeamMatchesDto extends TeamMatchesDto implements UpcomingMatches {
  @ApiProperty({
    type: [MatchWithLogDto],
    description: 'From yesterday to 14 days on, and always the next one. At most 20.',
  })
  near!: MatchWithLogDto[];
}

@ApiSchema({ name: 'UpcomingMatches' })
export class UpcomingMatchesDto {
  @ApiProperty({ type: [UpcomingTeamMatchesDto], description: "All the viewer's teams." })
  items!: UpcomingTeamMatchesDto[];
  @ApiProperty(SERVER_TIME) serverTime!: number;
}
