import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import {
  type Funnel,
  JourneyReports,
  type Retention,
  type Upgrades,
} from '../application/journey-reports';
import type { Sources } from '../domain/sources';
import {
  FunnelDto,
  RecentQueryDto,
  RetentionDto,
  RetentionQueryDto,
  SourcesDto,
  SourcesQueryDto,
  UpgradesDto,
} from './journey-reports.dto';

@ApiTags('analytics')
@Controller('api/admin/analytics')
export class JourneyReportsController {
  constructor(private readonly reports: JourneyReports) {}

  @Get('funnel')
  @Admin()
  @Answers(FunnelDto)
  funnel(@Query() query: RecentQueryDto): Promise<Funnel> {
    return this.reports.funnel(query.days);
  }

  @Get('sources')
  @Admin()
  @Answers(SourcesDto)
  sources(@Query() query: SourcesQueryDto): Promise<Sources> {
    return this.reports.sources(query.by ?? 'source', query.days);
  }

  @Get('upgrades')
  @Admin()
  @Answers(UpgradesDto)
  upgrades(@Query() query: RecentQueryDto): Promise<Upgrades> {
    return this.reports.upgrades(query.days);
  }

  @Get('retention')
  @Admin()
  @Answers(RetentionDto)
  retention(@Query() query: RetentionQueryDto): Promise<Retention> {
    return this.reports.retention(query.of ?? 'visits');
  }
}
