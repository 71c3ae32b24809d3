import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { ChoiceField, IntegerParameter } from '../../../platform/http/fields';
import type { DownloadSummary, DrillStats } from '../application/drill-reports';
import { type DrillRatings, RATING_ORDERS, type RatingOrder } from '../domain/rating-figures';
import { type Trend, TRENDS } from '../domain/trend';

export class DrillStatsQueryDto {
  @IntegerParameter({ min: 1, max: 100 }) limit?: number;
  @IntegerParameter({ min: 0, max: 100_000_000 }) offset?: number;
}

@ApiSchema({ name: 'DrillStats' })
class DrillStatsDto implements DrillStats {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() isPro!: boolean;
  @ApiProperty() total!: number;
  @ApiProperty() last30Days!: number;
  @ApiProperty() last7Days!: number;
  @ApiProperty({ description: 'By members who were Pro at the time.' }) proDownloads!: number;
  @ApiProperty() freeDownloads!: number;
  @ApiProperty({ type: String, enum: TRENDS }) trend!: Trend;
}

@ApiSchema({ name: 'DrillStatsPage' })
export class DrillStatsPageDto {
  @ApiProperty({ type: [DrillStatsDto] }) items!: DrillStatsDto[];
  @ApiProperty() total!: number;
}

@ApiSchema({ name: 'DownloadSummary' })
export class DownloadSummaryDto implements DownloadSummary {
  @ApiProperty() total!: number;
  @ApiProperty() last30Days!: number;
  @ApiProperty() last7Days!: number;
  @ApiProperty() last24Hours!: number;
  @ApiProperty() byProMembers!: number;
  @ApiProperty() byFreeMembers!: number;
  @ApiProperty() ofProDrills!: number;
  @ApiProperty() ofFreeDrills!: number;
  @ApiProperty() ofDeletedDrills!: number;
}

export class RatingsQueryDto extends DrillStatsQueryDto {
  @ChoiceField(RATING_ORDERS, { optional: true, description: 'The highest count comes first.' })
  sort?: RatingOrder;
}

@ApiSchema({ name: 'DrillRatings' })
class DrillRatingsDto implements DrillRatings {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() total!: number;
  @ApiProperty() worked!: number;
  @ApiProperty() tooEasy!: number;
  @ApiProperty() tooHard!: number;
  @ApiProperty() neverAgain!: number;
}

@ApiSchema({ name: 'DrillRatingsPage' })
export class RatingsPageDto {
  @ApiProperty({ type: [DrillRatingsDto] }) items!: DrillRatingsDto[];
  @ApiProperty({ description: 'How many drills have a rating.' }) total!: number;
}
