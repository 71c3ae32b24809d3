import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { type DownloadSummary, DrillReports, type DrillStats } from '../application/drill-reports';
import {
  type Activity,
  type Insights,
  type Overview,
  type RevenueHistory,
  SiteReports,
  type UserGrowth,
} from '../application/site-reports';
import type { RatingsPage } from '../domain/rating-figures';
import {
  DownloadSummaryDto,
  DrillStatsPageDto,
  DrillStatsQueryDto,
  RatingsPageDto,
  RatingsQueryDto,
} from './drill-reports.dto';
import {
  ActivityDto,
  InsightsDto,
  OverviewDto,
  RevenueHistoryDto,
  UserGrowthDto,
} from './site-reports.dto';

@ApiTags('analytics')
@Controller('api/admin/analytics')
export class AnalyticsController {
  constructor(
    private readonly site: SiteReports,
    private readonly drills: DrillReports,
  ) {}

  @Get('overview')
  @Admin()
  @Answers(OverviewDto)
  overview(): Promise<Overview> {
    return this.site.overview();
  }

  @Get('growth')
  @Admin()
  @Answers(UserGrowthDto)
  growth(): Promise<UserGrowth> {
    return this.site.growth();
  }

  @Get('revenue')
  @Admin()
  @Answers(RevenueHistoryDto)
  revenue(): Promise<RevenueHistory> {
    return this.site.revenue();
  }

  @Get('drills')
  @Admin()
  @Answers(DrillStatsPageDto)
  drillStats(@Query() query: DrillStatsQueryDto): Promise<{ items: DrillStats[]; total: number }> {
    return this.drills.page(query.limit ?? 100, query.offset ?? 0);
  }

  @Get('ratings')
  @Admin()
  @Answers(RatingsPageDto)
  ratings(@Query() query: RatingsQueryDto): Promise<RatingsPage> {
    return this.drills.ratings(query.sort ?? 'total', query.limit ?? 100, query.offset ?? 0);
  }

  @Get('downloads')
  @Admin()
  @Answers(DownloadSummaryDto)
  downloads(): Promise<DownloadSummary> {
    return this.drills.summary();
  }

  @Get('activity')
  @Admin()
  @Answers(ActivityDto)
  activity(): Promise<Activity> {
    return this.site.activity();
  }

  @Get('insights')
  @Admin()
  @Answers(InsightsDto)
  insights(): Promise<Insights> {
    return this.site.insights();
  }
}
