import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './modules/access';
import { AccountModule } from './modules/account';
import { AnalyticsModule } from './modules/analytics';
import { AuditModule } from './modules/audit';
import { catalogEntities, CatalogModule } from './modules/catalog';
import { DownloadsModule } from './modules/downloads';
import { identityEntities, IdentityModule } from './modules/identity';
import { ImportsModule } from './modules/imports';
import { matchEntities, MatchesModule } from './modules/matches';
import { mediaEntities, MediaModule } from './modules/media';
import { membershipEntities, MembershipModule } from './modules/membership';
import { notificationEntities, NotificationsModule } from './modules/notifications';
import { PlanningModule } from './modules/planning';
import { PrintingModule } from './modules/printing';
import { SettingsModule } from './modules/settings';
import { SiteModule } from './modules/site';
import { teamEntities, TeamsModule } from './modules/teams';
import { TopicsModule } from './modules/topics';
import { PlatformModule, type Runtime } from './platform/platform.module';

const entities = [
  ...identityEntities,
  ...membershipEntities,
  ...mediaEntities,
  ...catalogEntities,
  ...teamEntities,
  ...matchEntities,
  ...notificationEntities,
];

@Module({})
export class AppModule {
  static register(runtime: Runtime): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.register(runtime, entities),
        SettingsModule,
        IdentityModule,
        AuditModule,
        MembershipModule,
        AccessModule,
        MediaModule,
        PrintingModule,
        CatalogModule,
        DownloadsModule,
        PlanningModule,
        TopicsModule,
        TeamsModule,
        MatchesModule,
        NotificationsModule,
        AnalyticsModule,
        AccountModule,
        ImportsModule,
        // Last, because its page route matches every path.
        SiteModule,
      ],
    };
  }
}
