import type { UpgradeCause } from '../../../shared/growth/upgrade-causes';

export interface CheckoutCause {
  at: Date;
  /** Null when the client named none. */
  cause: UpgradeCause | null;
  drillUid: number | null;
}

/** An unbroken stretch of paying, or a trial, with the cause of the checkout before it. */
export interface SubscriberSpan extends Omit<CheckoutCause, 'at'> {
  startedAt: Date;
  endedAt: Date | null;
  isPaid: boolean;
}

export abstract class UpgradeLog {
  abstract latestCause(userId: string): Promise<CheckoutCause | null>;
  abstract saveCause(userId: string, cause: CheckoutCause): Promise<void>;
  /** Oldest first. A trigger on the membership history writes them. */
  abstract spansOf(userId: string): Promise<SubscriberSpan[]>;
}
