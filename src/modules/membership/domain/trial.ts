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

/** Goes by the clock too: the stored status stays `trialing` for as long as Stripe is not heard from. */
export function runningTrial(subscriptions: Subscription[], now: Date): Trial | null {
  for (const subscription of subscriptions) {
    const endsAt = subscription.runningTrialEnd();
    if (!endsAt || endsAt <= now || !subscription.givesPro(now)) continue;
    const { firstCharge: amount, currency, interval, cancelAt } = subscription;
    return {
      endsAt: cancelAt && cancelAt < endsAt ? cancelAt : endsAt,
      willBeCharged: subscription.firstChargeAt() !== null,
      firstCharge: amount === null ? null : { amount, currency },
      interval,
    };
  }
  return null;
}

/** A trial is for a member's first subscription, here or on the hosted version. A gift is not one. */
export function isFirstSubscription(
  earlier: Subscription[],
  imported: ImportedPeriod | null,
): boolean {
  return !imported && !earlier.some((subscription) => subscription.hasBegun());
}
