import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { PlanningModule } from '../planning';
import { PrintingModule } from '../printing';
import { SettingsModule } from '../settings';
import { OrmInvitations } from './adapters/orm-invitations';
import { OrmSeasons } from './adapters/orm-seasons';
import { OrmTeams } from './adapters/orm-teams';
import { SqlAttendance } from './adapters/sql-attendance';
import { SqlCalendars } from './adapters/sql-calendars';
import { SqlRatings } from './adapters/sql-ratings';
import { Attendance } from './application/attendance';
import { CalendarFeed } from './application/calendar-feed';
import { Departures } from './application/departures';
import { HeldPractices } from './application/held-practices';
import { Invitations } from './application/invitations';
import { PracticeBriefs } from './application/practice-briefs';
import { Practices } from './application/practices';
import { Ratings } from './application/ratings';
import { Refits } from './application/refits';
import { SeasonPdfs } from './application/season-pdfs';
import { SeasonPlanner } from './application/season-planner';
import { SeasonSpans } from './application/season-spans';
import { SeasonViews } from './application/season-views';
import { Seasons } from './application/seasons';
import { SpareHistory } from './application/spare-history';
import { Staff } from './application/staff';
import { TeamAccess } from './application/team-access';
import { TeamEvents } from './application/team-events';
import { TeamRecords } from './application/team-records';
import { TeamViews } from './application/team-views';
import { Teams } from './application/teams';
import { TeamsForPlans } from './application/teams-for-plans';
import { Upcoming } from './application/upcoming';
import { AttendanceStore } from './domain/attendance';
import { CalendarStore } from './domain/calendar';
import { InvitationStore } from './domain/invitation';
import { RatingStore } from './domain/rating';
import { SeasonStore } from './domain/season';
import { TeamStore } from './domain/team';
import { FieldController } from './http/field.controller';
import { SeasonFilesController } from './http/season-files.controller';
import { SeasonsController } from './http/seasons.controller';
import { StaffController } from './http/staff.controller';
import { TeamsController } from './http/teams.controller';

@Module({
  imports: [
    AccessModule,
    CatalogModule,
    DownloadsModule,
    IdentityModule,
    PlanningModule,
    PrintingModule,
    SettingsModule,
  ],
  controllers: [
    FieldController,
    SeasonFilesController,
    SeasonsController,
    StaffController,
    // Last, because its `:id` would also match a fixed word after /teams.
    TeamsController,
  ],
  providers: [
    Attendance,
    CalendarFeed,
    Departures,
    HeldPractices,
    Invitations,
    PracticeBriefs,
    Practices,
    Ratings,
    Refits,
    SeasonPdfs,
    SeasonPlanner,
    SeasonSpans,
    SeasonViews,
    Seasons,
    SpareHistory,
    Staff,
    TeamAccess,
    TeamEvents,
    TeamRecords,
    TeamViews,
    Teams,
    TeamsForPlans,
    Upcoming,
    { provide: AttendanceStore, useClass: SqlAttendance },
    { provide: CalendarStore, useClass: SqlCalendars },
    { provide: InvitationStore, useClass: OrmInvitations },
    { provide: RatingStore, useClass: SqlRatings },
    { provide: SeasonStore, useClass: OrmSeasons },
    { provide: TeamStore, useClass: OrmTeams },
  ],
  exports: [Departures, PracticeBriefs, SeasonSpans, TeamAccess, TeamEvents, TeamRecords],
})
export class TeamsModule {}
