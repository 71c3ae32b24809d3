export { membershipEntities } from './adapters/schemas';
export { Billing } from './application/billing';
export { Memberships, type MembershipSummary } from './application/memberships';
export { Pricing } from './application/pricing';
export * from './domain/events';
export type { Tier } from './domain/standing';
export { MembershipModule } from './membership.module';
