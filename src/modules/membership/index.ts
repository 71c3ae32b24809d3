export { membershipEntities } from './adapters/schemas';
export { checkoutParams } from './adapters/stripe-checkout';
export { stripeClient } from './adapters/stripe-gateway';
export { Cancellations } from './application/cancellations';
export { MembershipRecords } from './application/membership-records';
export { type Membership, Memberships, type MembershipSummary } from './application/memberships';
export { OlderPrices } from './application/older-prices';
export { Pricing } from './application/pricing';
export {
  type HostedSubscriber,
  type LinkFailure,
  SubscriberImport,
  type SubscriberOutcome,
} from './application/subscriber-import';
export { TierHistory } from './application/tier-history';
export { UpgradeCauses, type WantedDrills } from './application/upgrade-causes';
export type { Cancellation } from './domain/cancellation';
export * from './domain/events';
export { type ProSources, proUntil, recordOf, SOURCES } from './domain/pro-access';
export type { HistoryEntry } from './domain/stores';
export { GRACE_PERIOD, type PauseReason, Subscription } from './domain/subscription';
export { MembershipModule } from './membership.module';
export { SANDBOX_PRICES } from './sandbox';
