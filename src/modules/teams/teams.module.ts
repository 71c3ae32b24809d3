import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CatalogModule } from '../catalog';
import { IdentityModule } from '../identity';
import { PlanningModule } from '../planning';
import { SettingsModule } from '../settings';
import { OrmInvitations } from './adapters/orm-invitations';
import { OrmSeasons } from './adapters/orm-seasons';
import { OrmTeams } from './adapters/orm-teams';
import { Departures } from './application/departures';
import { Invitations } from './application/invitations';
import { Practices } from './application/practices';
import { Refits } from './application/refits';
import { SeasonPlanner } from './application/season-planner';
import { SeasonViews } from './application/season-views';
import { Seasons } from './application/seasons';
import { Staff } from './application/staff';
import { TeamAccess } from './application/team-access';
import { TeamRecords } from './application/team-records';
import { TeamViews } from './application/team-views';
import { Teams } from './application/teams';
import { TeamsForPlans } from './application/teams-for-plans';
import { InvitationStore } from './domain/invitation';
import { SeasonStore } from './domain/season';
import { TeamStore } from './domain/team';
import { SeasonsController } from './http/seasons.controller';
import { StaffController } from './http/staff.controller';
import { TeamsController } from './http/teams.controller';

@Module({
  imports: [AccessModule, CatalogModule, IdentityModule, PlanningModule, SettingsModule],
  controllers: [
    SeasonsController,
    StaffController,
    // Last, because its `:id` would also match a fixed word after /teams.
    TeamsController,
  ],
  providers: [
    Departures,
    Invitations,
    Practices,
    Refits,
    SeasonPlanner,
    SeasonViews,
    Seasons,
    Staff,
    TeamAccess,
    TeamRecords,
    TeamViews,
    Teams,
    TeamsForPlans,
    { provide: InvitationStore, useClass: OrmInvitations },
    { provide: SeasonStore, useClass: OrmSeasons },
    { provide: TeamStore, useClass: OrmTeams },
  ],
  exports: [Departures, TeamRecords],
})
export class TeamsModule {}
