import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { MatchesModule } from '../matches';
import { MembershipModule } from '../membership';
import { NotificationsModule } from '../notifications';
import { PlanningModule } from '../planning';
import { TeamsModule } from '../teams';
import { AccountController } from './account.controller';
import { Accounts } from './accounts';
import { AdminAccountsController } from './admin-accounts.controller';

@Module({
  imports: [
    CatalogModule,
    DownloadsModule,
    IdentityModule,
    MatchesModule,
    MembershipModule,
    NotificationsModule,
    PlanningModule,
    TeamsModule,
  ],
  controllers: [AccountController, AdminAccountsController],
  providers: [Accounts],
})
export class AccountModule {}
