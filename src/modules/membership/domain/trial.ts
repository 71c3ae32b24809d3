import type { Price } from './billing-gateway';
import type { ImportedPeriod } from './imported-period';
import type { Subscription } from './subscription';

/** A trial that is running. */
export interface Trial {
  endsAt: Date;
  /** False once it is canceled. */
  willBeCharged: boolean;
  /** Before tax. Null where Stripe has not said. */
  firstCharge: Price | null;
  interval: string | null;
}

export function trialOf(subscription: Subscription): Trial | null {
  const endsAt = subscription.runningTrialEnd();
  const { firstCharge: amount, currency, interval } = subscription;
  return (
    endsAt && {
      endsAt,
      willBeCharged: subscription.firstChargeAt() !== null,
      firstCharge: amount === null ? null : { amount, currency },
      interval,
    }
  );
}

/** A trial is for a member's first subscription, here or on the hosted version. A gift is not one. */
export function isFirstSubscription(
  earlier: Subscription[],
  imported: ImportedPeriod | null,
): boolean {
  return !imported && !earlier.some((subscription) => subscription.hasBegun());
}
