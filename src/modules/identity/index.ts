export { normalizeEmail } from '../../kernel/email-address';
export { identityEntities } from './adapters/schemas';
export {
  AccountImport,
  type FoundMember,
  type MemberReference,
} from './application/account-import';
export { Admins } from './application/admins';
export { Journeys } from './application/journeys';
export { MailedLinks } from './application/mailed-links';
export { Members } from './application/members';
export { Passwords, type WhileConfirmed } from './application/passwords';
export { SignIns } from './application/sign-ins';
export { TwoFactor } from './application/two-factor';
export * from './domain/events';
export { type HostedAccount, hostedHashFault } from './domain/hosted-account';
export { keptOrigin, sourceOf } from './domain/journey';
export type { SessionHolder, SessionRef } from './domain/session';
export type { User } from './domain/user';
export { SignInCookies, tokenInCookie } from './http/cookies';
export { toOwnUserDto } from './http/user.dto';
export { IdentityModule } from './identity.module';
