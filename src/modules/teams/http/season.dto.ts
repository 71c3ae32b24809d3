import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import type { Week } from '../../../shared/season/curriculum';
import type { PracticeView, SeasonSummary, SeasonView } from '../application/season-views';
import type { PracticeChange, WeekChange } from '../application/seasons';
import { PracticeDayDto } from './team-input.dto';

@ApiSchema({ name: 'SeasonWeek' })
class WeekDto implements Week {
  @ApiProperty() number!: number;
  @ApiProperty({ description: 'The title of its block of weeks.' }) block!: string;
  @ApiProperty() category!: string;
  @Nullable(String) problem!: string | null;
  @ApiProperty() aim!: string;
}

@ApiSchema({ name: 'Practice' })
export class PracticeDto implements PracticeView {
  @ApiProperty({ description: 'It lasts through every move and refit.' }) id!: string;
  @ApiProperty() date!: string;
  @ApiProperty({ description: "In the team's time zone." }) time!: string;
  @ApiProperty() minutes!: number;
  @ApiProperty({ description: 'The number of its week in the curriculum.' }) week!: number;
  @ApiProperty() category!: string;
  @Nullable(String) problem!: string | null;
  @Nullable(String) planId!: string | null;
  @Nullable(Number) planVersion!: number | null;
  @ApiProperty() isCancelled!: boolean;
  @ApiProperty({ description: 'The head coach has changed its plan.' }) isEdited!: boolean;
  @ApiProperty({ description: 'It has begun, or has attendance.' }) isPast!: boolean;
  @ApiProperty({ description: 'It has no plan until the head coach has Pro.' }) isLocked!: boolean;
  @Nullable(String, { description: 'Why no drills fit it.' }) unmet!: string | null;
  @ApiProperty({ type: [String], description: 'The titles of its blocks.' }) drills!: string[];
}

@ApiSchema({ name: 'SeasonSummary' })
class SeasonSummaryDto implements SeasonSummary {
  @ApiProperty() id!: string;
  @ApiProperty() startsOn!: string;
  @ApiProperty({ description: 'The date of its last practice.' }) endsOn!: string;
  @Nullable(String, { description: 'The date of its next practice.' }) nextOn!: string | null;
}

@ApiSchema({ name: 'SeasonList' })
export class SeasonListDto {
  @ApiProperty({ type: [SeasonSummaryDto], description: 'The latest start first.' })
  items!: SeasonSummaryDto[];
}

@ApiSchema({ name: 'Season' })
export class SeasonDto extends SeasonSummaryDto implements SeasonView {
  @ApiProperty({ type: [PracticeDayDto] }) days!: PracticeDayDto[];
  @ApiProperty({ type: [String], description: 'The days off.' }) skip!: string[];
  @ApiProperty({ type: [WeekDto] }) weeks!: WeekDto[];
  @ApiProperty({ type: [PracticeDto], description: 'By date.' }) practices!: PracticeDto[];
}

@ApiSchema({ name: 'PracticeChange' })
class PracticeChangeDto implements PracticeChange {
  @ApiProperty() practiceId!: string;
  @ApiProperty() date!: string;
  @ApiProperty({ type: [String], description: 'The titles of its drills.' }) before!: string[];
  @ApiProperty({ type: [String] }) after!: string[];
}

@ApiSchema({ name: 'WeekChange' })
export class WeekChangeDto implements WeekChange {
  @ApiProperty({ description: 'With its new topic.' }) week!: WeekDto;
  @ApiProperty({ type: [PracticeChangeDto], description: 'The practices that get other drills.' })
  changes!: PracticeChangeDto[];
  @ApiProperty({ description: 'After a dry run, it is as it was.' }) season!: SeasonDto;
}
