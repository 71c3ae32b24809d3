/** All but the first are also what Stripe's portal reports, so answers from both places add up. */
export const CANCELLATION_REASONS = [
  'season_ended',
  'too_expensive',
  'unused',
  'missing_features',
  'low_quality',
  'too_complex',
  'switched_service',
  'customer_service',
  'other',
] as const;
export type CancellationReason = (typeof CANCELLATION_REASONS)[number];

export interface CancellationAnswer {
  reason: CancellationReason;
  comment: string | null;
}

/** A subscription that its member canceled, and what they said about it. */
export interface Cancellation {
  subscriptionId: string;
  userId: string;
  realm: string;
  /** When the site first saw it. */
  canceledAt: Date;
  /** Nothing had been paid yet. */
  inTrial: boolean;
  state: 'open' | 'answered' | 'declined' | 'by-site';
  reason: CancellationReason | null;
  comment: string | null;
}

/** Null if nothing was said. A comment alone, or a reason that we don't know, counts as `other`. */
export function answerOf(
  reason: string | null | undefined,
  comment: string | null | undefined,
): CancellationAnswer | null {
  if (!reason && !comment) return null;
  return {
    reason: CANCELLATION_REASONS.find((known) => known === reason) ?? 'other',
    comment: comment === '' ? null : (comment ?? null),
  };
}
