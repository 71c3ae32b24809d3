import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { IdentityModule } from '../identity';
import { PlanningModule } from '../planning';
import { SettingsModule } from '../settings';
import { OrmInvitations } from './adapters/orm-invitations';
import { OrmTeams } from './adapters/orm-teams';
import { Invitations } from './application/invitations';
import { Staff } from './application/staff';
import { TeamAccess } from './application/team-access';
import { TeamRecords } from './application/team-records';
import { TeamViews } from './application/team-views';
import { Teams } from './application/teams';
import { TeamsForPlans } from './application/teams-for-plans';
import { InvitationStore } from './domain/invitation';
import { TeamStore } from './domain/team';
import { StaffController } from './http/staff.controller';
import { TeamsController } from './http/teams.controller';

@Module({
  imports: [AccessModule, IdentityModule, PlanningModule, SettingsModule],
  controllers: [
    StaffController,
    // Last, because its `:id` would also match a fixed word after /teams.
    TeamsController,
  ],
  providers: [
    Invitations,
    Staff,
    TeamAccess,
    TeamRecords,
    TeamViews,
    Teams,
    TeamsForPlans,
    { provide: InvitationStore, useClass: OrmInvitations },
    { provide: TeamStore, useClass: OrmTeams },
  ],
  exports: [TeamRecords],
})
export class TeamsModule {}
