import { Module } from '@nestjs/common';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { SqlDownloadFigures } from './adapters/sql-download-figures';
import { SqlJourneyFigures } from './adapters/sql-journey-figures';
import { SqlMemberDirectory } from './adapters/sql-member-directory';
import { SqlRatingFigures } from './adapters/sql-rating-figures';
import { SqlSiteFigures } from './adapters/sql-site-figures';
import { DrillReports } from './application/drill-reports';
import { Exports } from './application/exports';
import { JourneyReports } from './application/journey-reports';
import { MemberTable } from './application/member-table';
import { SiteReports } from './application/site-reports';
import { AudienceModule } from './audience.module';
import { DownloadFigures } from './domain/download-figures';
import { JourneyFigures } from './domain/journey-figures';
import { MemberDirectory } from './domain/member-directory';
import { RatingFigures } from './domain/rating-figures';
import { SiteFigures } from './domain/site-figures';
import { AnalyticsController } from './http/analytics.controller';
import { ExportsController } from './http/exports.controller';
import { JourneyReportsController } from './http/journey-reports.controller';
import { MemberTableController } from './http/member-table.controller';

@Module({
  imports: [AudienceModule, MembershipModule, SettingsModule],
  controllers: [
    AnalyticsController,
    JourneyReportsController,
    MemberTableController,
    ExportsController,
  ],
  providers: [
    DrillReports,
    Exports,
    JourneyReports,
    MemberTable,
    SiteReports,
    { provide: DownloadFigures, useClass: SqlDownloadFigures },
    { provide: JourneyFigures, useClass: SqlJourneyFigures },
    { provide: MemberDirectory, useClass: SqlMemberDirectory },
    { provide: RatingFigures, useClass: SqlRatingFigures },
    { provide: SiteFigures, useClass: SqlSiteFigures },
  ],
})
export class AnalyticsModule {}
