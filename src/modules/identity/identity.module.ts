import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { Argon2Hasher } from './adapters/argon2-hasher';
import { OrmAccountLinks } from './adapters/orm-account-links';
import { OrmSecondFactors } from './adapters/orm-second-factors';
import { OrmUsers } from './adapters/orm-users';
import { OtpauthAuthenticator } from './adapters/otpauth-authenticator';
import { SqlHostedIds } from './adapters/sql-hosted-ids';
import { SqlJourneys } from './adapters/sql-journeys';
import { SqlSessions } from './adapters/sql-sessions';
import { AccountImport } from './application/account-import';
import { Admins } from './application/admins';
import { CodeChecks } from './application/code-checks';
import { Devices } from './application/devices';
import { Journeys } from './application/journeys';
import { MailedLinks } from './application/mailed-links';
import { Members } from './application/members';
import { Passwords } from './application/passwords';
import { Profiles } from './application/profiles';
import { Registration } from './application/registration';
import { SignIns } from './application/sign-ins';
import { TwoFactor } from './application/two-factor';
import { AccountLinks } from './domain/account-link';
import { Authenticator } from './domain/authenticator';
import { HostedIds } from './domain/hosted-account';
import { JourneyStore } from './domain/journey';
import { PasswordHasher } from './domain/password-hasher';
import { SecondFactors } from './domain/second-factor';
import { Sessions } from './domain/session';
import { Users } from './domain/user';
import { AdminUsersController } from './http/admin-users.controller';
import { SignInCookies } from './http/cookies';
import { DevicesController } from './http/devices.controller';
import { PasswordController } from './http/password.controller';
import { ProfileController } from './http/profile.controller';
import { RegistrationController } from './http/registration.controller';
import { SessionController } from './http/session.controller';
import { TwoFactorController } from './http/two-factor.controller';

@Module({
  imports: [SettingsModule],
  controllers: [
    RegistrationController,
    SessionController,
    PasswordController,
    ProfileController,
    TwoFactorController,
    DevicesController,
    AdminUsersController,
  ],
  providers: [
    AccountImport,
    Admins,
    CodeChecks,
    Devices,
    Journeys,
    MailedLinks,
    Members,
    Passwords,
    Profiles,
    Registration,
    SignIns,
    SignInCookies,
    TwoFactor,
    { provide: SecondFactors, useClass: OrmSecondFactors },
    { provide: Authenticator, useClass: OtpauthAuthenticator },
    { provide: Users, useClass: OrmUsers },
    { provide: AccountLinks, useClass: OrmAccountLinks },
    { provide: JourneyStore, useClass: SqlJourneys },
    { provide: HostedIds, useClass: SqlHostedIds },
    { provide: Sessions, useClass: SqlSessions },
    { provide: PasswordHasher, useClass: Argon2Hasher },
  ],
  exports: [
    AccountImport,
    Admins,
    Journeys,
    MailedLinks,
    Members,
    Passwords,
    SignInCookies,
    SignIns,
    TwoFactor,
  ],
})
export class IdentityModule {}
