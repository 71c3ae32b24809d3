import { after, DAY } from '../../kernel/clock';
import type { Cancellation, Subscription } from '../../modules/membership';

/** Taken in turn. Null is a member who declined to say. */
const ANSWERS: ([Cancellation['reason'], comment?: string] | null)[] = [
  ['season_ended', 'We are back in the spring.'],
  null,
  ['too_expensive'],
  ['season_ended'],
  null,
  ['unused'],
  ['missing_features', 'I would like more drills for goalkeepers.'],
  null,
  ['season_ended'],
  ['too_expensive', 'The club does not pay for it.'],
];

export function demoCancellations(subscriptions: Subscription[]): Cancellation[] {
  return subscriptions
    .filter(({ cancelAt, status }) => cancelAt !== null && status === 'canceled')
    .map(({ id, userId, realm, startedAt, periodEnd }, index) => {
      const [reason = null, comment = null] = ANSWERS[index % ANSWERS.length] ?? [];
      return {
        subscriptionId: id,
        userId,
        realm,
        canceledAt: after(periodEnd, -DAY),
        // A paid period is a month at least.
        inTrial: periodEnd < after(startedAt, 28 * DAY),
        state: reason ? 'answered' : 'declined',
        reason,
        comment,
      };
    });
}
