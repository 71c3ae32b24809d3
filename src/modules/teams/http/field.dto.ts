import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  BooleanField,
  ChoiceField,
  ObjectListField,
  TextField,
  TimeField,
  UuidField,
} from '../../../platform/http/fields';
import type { Mark } from '../../../shared/season/attendance';
import type { SpareTurns } from '../../../shared/season/named-groups';
import { type Rating, RATINGS } from '../../../shared/season/ratings';
import { STAFF_ROLES, type StaffRole } from '../../../shared/season/team';
import type { AttendanceTotals } from '../application/attendance';
import type { BannedDrill, SentRating } from '../application/ratings';
import type { FieldPractice, FieldTeam, OwnRating } from '../application/upcoming';
import type { SentMark } from '../domain/attendance';
import { PracticeDto } from './season.dto';
import { PlayerDto } from './team.dto';

const AT = { description: "When the coach tapped. A time after the server's counts as now." };

@ApiSchema({ name: 'MarkInput' })
class SentMarkDto implements SentMark {
  @UuidField({ description: 'A child who is not on the roster is skipped.' }) playerId!: string;
  @BooleanField() isPresent!: boolean;
  @TimeField(AT) at!: Date;
}

@ApiSchema({ name: 'AttendanceInput' })
export class SentMarksDto {
  @ObjectListField(SentMarkDto, { items: 400 }) marks!: SentMarkDto[];
}

@ApiSchema({ name: 'RatingInput' })
class SentRatingDto implements SentRating {
  @TextField({
    min: 1,
    max: 200,
    description: 'A drill that is gone, or that the team does not have, is skipped.',
  })
  drillId!: string;

  @ChoiceField(RATINGS, { nullable: true, description: "Null takes the viewer's rating back." })
  rating!: Rating | null;

  @TimeField(AT) at!: Date;
}

@ApiSchema({ name: 'RatingsInput' })
export class SentRatingsDto {
  @ObjectListField(SentRatingDto, { items: 100 }) ratings!: SentRatingDto[];
}

@ApiSchema({ name: 'Mark' })
class MarkDto implements Mark {
  @ApiProperty() playerId!: string;
  @ApiProperty() isPresent!: boolean;
  @ApiProperty({ format: 'date-time' }) at!: string;
}

@ApiSchema({ name: 'OwnRating' })
class OwnRatingDto implements OwnRating {
  @ApiProperty() drillId!: string;
  @ApiProperty({ type: String, enum: RATINGS, nullable: true, description: 'Null if taken back.' })
  rating!: Rating | null;
  @ApiProperty({ format: 'date-time' }) at!: string;
}

@ApiSchema({ name: 'FieldPractice' })
class FieldPracticeDto extends PracticeDto implements FieldPractice {
  @ApiProperty() seasonId!: string;
  @ApiProperty() aim!: string;
  @ApiProperty() startsAt!: Date;
  @Nullable(Date, { description: "Also moves when a coach's own drill in the plan changes." })
  planUpdatedAt!: Date | null;
  @ApiProperty({ type: [MarkDto], description: "Each child's latest, from all phones." })
  marks!: MarkDto[];
  @ApiProperty({ type: [OwnRatingDto], description: "The viewer's." }) ratings!: OwnRatingDto[];
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'integer' },
    description: 'How often each child was the spare earlier in the season, by their id.',
  })
  spareTurns!: SpareTurns;
}

@ApiSchema({ name: 'FieldTeam' })
class FieldTeamDto implements FieldTeam {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty({ type: String, enum: STAFF_ROLES, description: "The viewer's." }) role!: StaffRole;
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [PlayerDto] }) players!: PlayerDto[];
}

@ApiSchema({ name: 'UpcomingTeam' })
class UpcomingTeamDto extends FieldTeamDto {
  @ApiProperty({
    type: [FieldPracticeDto],
    description: 'From yesterday to 14 days on, cancelled ones too, and always the next one.',
  })
  practices!: FieldPracticeDto[];
}

@ApiSchema({ name: 'Upcoming' })
export class UpcomingDto {
  @ApiProperty({ type: [UpcomingTeamDto], description: "All the viewer's teams." })
  items!: UpcomingTeamDto[];
}

@ApiSchema({ name: 'TeamPractice' })
export class TeamPracticeDto extends FieldPracticeDto {
  @ApiProperty() team!: FieldTeamDto;
}

@ApiSchema({ name: 'PlayerAttendance' })
class PlayerAttendanceDto {
  @ApiProperty() playerId!: string;
  @ApiProperty({ description: 'At how many of those practices.' }) present!: number;
}

@ApiSchema({ name: 'AttendanceTotals' })
export class AttendanceTotalsDto implements AttendanceTotals {
  @ApiProperty({ description: 'At how many attendance was taken.' }) practices!: number;
  @ApiProperty({ type: [PlayerAttendanceDto], description: "In the roster's order." })
  items!: PlayerAttendanceDto[];
}

@ApiSchema({ name: 'NeverAgainDrill' })
class BannedDrillDto implements BannedDrill {
  @ApiProperty() drillId!: string;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'NeverAgainList' })
export class BannedDrillsDto {
  @ApiProperty({ type: [BannedDrillDto] }) items!: BannedDrillDto[];
}
