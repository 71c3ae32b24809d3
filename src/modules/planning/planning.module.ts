import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { SqlPlans } from './adapters/sql-plans';
import { SqlUnmetRequests } from './adapters/sql-unmet-requests';
import { PlanFiles } from './application/plan-files';
import { PlanRecords } from './application/plan-records';
import { PlanViews } from './application/plan-views';
import { Plans } from './application/plans';
import { Suggestions } from './application/suggestions';
import { PlanStore } from './domain/plan';
import { UnmetRequests } from './domain/unmet-requests';
import { PlanFilesController } from './http/plan-files.controller';
import { PlansController } from './http/plans.controller';
import { SuggestionsController } from './http/suggestions.controller';

@Module({
  imports: [CatalogModule, DownloadsModule, MembershipModule, SettingsModule],
  controllers: [SuggestionsController, PlansController, PlanFilesController],
  providers: [
    PlanFiles,
    PlanRecords,
    PlanViews,
    Plans,
    Suggestions,
    { provide: PlanStore, useClass: SqlPlans },
    { provide: UnmetRequests, useClass: SqlUnmetRequests },
  ],
  exports: [PlanRecords],
})
export class PlanningModule {}
