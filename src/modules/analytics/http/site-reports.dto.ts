import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import type {
  Activity,
  ActivityBucket,
  Insights,
  Overview,
  RevenueHistory,
  UserGrowth,
} from '../application/site-reports';

const money = { description: "In the currency's minor unit; may be fractional." };
const month = { description: 'YYYY-MM' };

@ApiSchema({ name: 'CurrencyTotal' })
class CurrencyTotalDto {
  @ApiProperty() currency!: string;
  @ApiProperty(money) amount!: number;
}

@ApiSchema({ name: 'Overview' })
export class OverviewDto implements Overview {
  @ApiProperty() totalUsers!: number;
  @ApiProperty({ description: 'In the last 30 days.' }) newUsers!: number;
  @ApiProperty() proMembers!: number;
  @ApiProperty() freeUsers!: number;
  @ApiProperty({ description: 'Pro by subscription.' }) subscribers!: number;
  @ApiProperty({ description: 'Pro members, in percent of all users.' }) conversionRate!: number;
  @Nullable(Number, {
    description: 'Sign-ups of the last 30 days against the 30 before, in percent.',
  })
  growthRate!: number | null;
  @ApiProperty(money) monthlyRevenue!: number;
  @ApiProperty(money) revenuePerUser!: number;
  @ApiProperty(money) revenuePerSubscriber!: number;
  @ApiProperty() currency!: string;
  @ApiProperty({ type: [CurrencyTotalDto] }) otherCurrencies!: CurrencyTotalDto[];
  @ApiProperty({ description: 'Published drills.' }) totalDrills!: number;
  @ApiProperty() proDrills!: number;
  @ApiProperty() freeDrills!: number;
  @ApiProperty() payingTwice!: number;
}

@ApiSchema({ name: 'GrowthMonth' })
class GrowthMonthDto {
  @ApiProperty(month) month!: string;
  @ApiProperty() signUps!: number;
  @ApiProperty() totalUsers!: number;
}

@ApiSchema({ name: 'UserGrowth' })
export class UserGrowthDto implements UserGrowth {
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [GrowthMonthDto] }) months!: GrowthMonthDto[];
}

@ApiSchema({ name: 'RevenueMonth' })
class RevenueMonthDto {
  @ApiProperty(month) month!: string;
  @ApiProperty({ description: "Monthly revenue at the month's end." }) revenue!: number;
  @ApiProperty(money) new!: number;
  @ApiProperty({ description: 'Never negative.' }) lost!: number;
  @ApiProperty(money) net!: number;
  @ApiProperty() subscribersAtStart!: number;
  @ApiProperty({ description: 'Of those at the start.' }) subscribersLost!: number;
  @Nullable(Number) churnRate!: number | null;
}

@ApiSchema({ name: 'RevenueHistory' })
export class RevenueHistoryDto implements RevenueHistory {
  @ApiProperty() currency!: string;
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [RevenueMonthDto] }) months!: RevenueMonthDto[];
}

@ApiSchema({ name: 'ActivityBucket' })
class ActivityBucketDto implements ActivityBucket {
  @ApiProperty() start!: Date;
  @ApiProperty() downloads!: number;
  @ApiProperty() proDownloads!: number;
  @ApiProperty() freeDownloads!: number;
  @ApiProperty() signUps!: number;
  @ApiProperty() upgrades!: number;
}

@ApiSchema({ name: 'Activity' })
export class ActivityDto implements Activity {
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [ActivityBucketDto] }) days!: ActivityBucketDto[];
  @ApiProperty({ type: [ActivityBucketDto] }) hours!: ActivityBucketDto[];
}

@ApiSchema({ name: 'UpgradeDrill' })
class UpgradeDrillDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() upgrades!: number;
}

@ApiSchema({ name: 'MissedSearch' })
class MissedSearchDto {
  @ApiProperty() query!: string;
  @ApiProperty() count!: number;
}

@ApiSchema({ name: 'UnmetRequest' })
class UnmetRequestDto {
  @ApiProperty({ description: 'The drill to add, in words.' }) wanted!: string;
  @ApiProperty({ description: "A failed suggestion's `condition`, or `topic`." })
  condition!: string;
  @ApiProperty() count!: number;
}

@ApiSchema({ name: 'Insights' })
export class InsightsDto implements Insights {
  @ApiProperty({ type: [UpgradeDrillDto] }) upgradeDrills!: UpgradeDrillDto[];
  @ApiProperty({ type: [MissedSearchDto] }) missedSearches!: MissedSearchDto[];
  @ApiProperty({ type: [UnmetRequestDto] }) unmetRequests!: UnmetRequestDto[];
}
