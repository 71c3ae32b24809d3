import { JobType } from '../../../kernel/jobs';
import type { Dispute } from './dispute';
import type { PauseReason } from './subscription';

/** A subscription's first payment is confirmed. `isFirst` is true once in a member's life. */
export const SubscriptionStarted = new JobType<{ userId: string; isFirst: boolean }>(
  'membership.subscription-started',
);

export const TrialStarted = new JobType<{ userId: string }>('membership.trial-started');

/** A trial's first charge is three days away, or nearer. */
export const TrialEnding = new JobType<{ userId: string }>('membership.trial-ending');

/** With `afterTrial`, it was the first charge that failed. */
export const RenewalFailed = new JobType<{
  userId: string;
  graceEndsAt: string;
  afterTrial?: boolean;
}>('membership.renewal-failed');

/** A first payment that was on its way never came, and Stripe has ended its subscription. */
export const FirstPaymentFailed = new JobType<{ userId: string }>(
  'membership.first-payment-failed',
);

/** A member has lost Pro, while their subscription goes on. */
export const ProPaused = new JobType<{ userId: string; reason: PauseReason }>(
  'membership.pro-paused',
);

/** A subscription that was announced as paused gives Pro again. */
export const ProResumed = new JobType<{ userId: string }>('membership.pro-resumed');

export const PaymentDisputed = new JobType<{ userId: string }>('membership.payment-disputed');

/** A payment for Pro is disputed, and no member has its Stripe customer. */
export const FormerMemberDisputed = new JobType<Pick<Dispute, 'id' | 'amount' | 'currency'>>(
  'membership.former-member-disputed',
);

/** A member who paid for Pro is Free, and their subscription can't be charged again. */
export const SubscriptionEnded = new JobType<{ userId: string }>('membership.subscription-ended');

export const PaysTwice = new JobType<{ userId: string }>('membership.pays-twice');

export const NightlySyncFailed = new JobType<{ errors: number }>('membership.nightly-sync-failed');
