import { JobType } from '../../../kernel/jobs';

/** A subscription's first payment is confirmed. `isFirst` is true once in a member's life. */
export const SubscriptionStarted = new JobType<{ userId: string; isFirst: boolean }>(
  'membership.subscription-started',
);

export const RenewalFailed = new JobType<{ userId: string; graceEndsAt: string }>(
  'membership.renewal-failed',
);

/** A member who paid for Pro is now Free. */
export const SubscriptionEnded = new JobType<{ userId: string }>('membership.subscription-ended');

export const PaysTwice = new JobType<{ userId: string }>('membership.pays-twice');

export const NightlySyncFailed = new JobType<{ errors: number }>('membership.nightly-sync-failed');
