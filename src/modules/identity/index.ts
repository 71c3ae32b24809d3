export { identityEntities } from './adapters/schemas';
export { Admins } from './application/admins';
export { MailedLinks } from './application/mailed-links';
export { Members } from './application/members';
export { Passwords } from './application/passwords';
export * from './domain/events';
export type { User } from './domain/user';
export { SignInCookies } from './http/cookies';
export { IdentityModule } from './identity.module';
