import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { MediaModule } from '../media';
import { PrintingModule } from '../printing';
import { SettingsModule } from '../settings';
import { SqlPlanCounts } from './adapters/sql-plan-counts';
import { SqlPlans } from './adapters/sql-plans';
import { SqlUnmetRequests } from './adapters/sql-unmet-requests';
import { BlockTitles } from './application/block-titles';
import { DrillUse } from './application/drill-use';
import { PlanFiles } from './application/plan-files';
import { PlanRecords } from './application/plan-records';
import { PlanTeams } from './application/plan-teams';
import { PlanViews } from './application/plan-views';
import { Plans } from './application/plans';
import { Suggestions } from './application/suggestions';
import { TeamPlans } from './application/team-plans';
import { PlanStore } from './domain/plan';
import { PlanCounts } from './domain/plan-counts';
import { UnmetRequests } from './domain/unmet-requests';
import { DrillUseController } from './http/drill-use.controller';
import { OwnDrillUseController } from './http/own-drill-use.controller';
import { PlanFilesController } from './http/plan-files.controller';
import { PlansController } from './http/plans.controller';
import { SuggestionsController } from './http/suggestions.controller';

@Module({
  imports: [
    CatalogModule,
    DownloadsModule,
    IdentityModule,
    MediaModule,
    PrintingModule,
    SettingsModule,
  ],
  controllers: [
    SuggestionsController,
    PlansController,
    PlanFilesController,
    DrillUseController,
    OwnDrillUseController,
  ],
  providers: [
    BlockTitles,
    DrillUse,
    PlanFiles,
    PlanRecords,
    PlanTeams,
    PlanViews,
    Plans,
    Suggestions,
    TeamPlans,
    { provide: PlanCounts, useClass: SqlPlanCounts },
    { provide: PlanStore, useClass: SqlPlans },
    { provide: UnmetRequests, useClass: SqlUnmetRequests },
  ],
  exports: [PlanRecords, PlanTeams, TeamPlans],
})
export class PlanningModule {}
