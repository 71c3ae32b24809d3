import type { MemberReference } from '../../identity';
import type { HostedSubscriber } from '../../membership';
import {
  CellError,
  findChoice,
  isNull,
  parseBoolean,
  parseText,
  parseTimestamp,
  quoted,
  type Row,
  type TableField,
} from '../tables';
import { MEMBER_FIELDS, type MemberField, referenceIn } from './member-cells';

export type SubscriberField =
  | MemberField
  | 'subscribed'
  | 'subscriptionTier'
  | 'subscriptionEnd'
  | 'stripeCustomerId';

export const SUBSCRIBER_FIELDS: TableField<SubscriberField>[] = [
  ...MEMBER_FIELDS,
  { name: 'subscribed', label: 'Subscribed', required: true, aliases: ['is_subscribed'] },
  { name: 'subscriptionTier', label: 'Tier', aliases: ['plan'] },
  { name: 'subscriptionEnd', label: 'End date', aliases: ['current_period_end', 'paid until'] },
  { name: 'stripeCustomerId', label: 'Stripe customer', aliases: ['customer_id'] },
];

export type SubscriberRow = Pick<HostedSubscriber, 'customerId' | 'paid'> & {
  row: Row<SubscriberField>;
  reference: MemberReference;
};

const TIER_NAMES = ['Basic', 'Premium', 'Enterprise'];
const LONGEST_TIER_NAME = 50;

function parseTier(text: string): string | null {
  if (text.length > LONGEST_TIER_NAME) throw new CellError(`${quoted(text)} is not a tier.`);
  return isNull(text) ? null : (findChoice(text, TIER_NAMES) ?? text);
}

export function readSubscriber(row: Row<SubscriberField>, now: Date): SubscriberRow | null {
  const reference = referenceIn(row);
  const subscribed = row.read('subscribed', parseBoolean);
  const tierName = row.read('subscriptionTier', parseTier) ?? null;
  const endsAt = row.read('subscriptionEnd', parseTimestamp) ?? null;
  const customerId = row.read('stripeCustomerId', parseText) ?? null;
  if (row.isRefused) return null;

  const isRunning = endsAt !== null && endsAt > now;
  if (subscribed && !endsAt)
    row.warn(
      'subscriptionEnd',
      'There is no end date, so the paid time is taken to end 31 days after the first import.',
    );
  if (!subscribed && isRunning)
    row.warn(
      'subscribed',
      'The end date is still ahead, but the row is not subscribed: no paid time.',
    );
  if (subscribed && (isRunning || !endsAt) && !TIER_NAMES.includes(tierName ?? ''))
    row.warn(
      'subscriptionTier',
      'The tier is not Basic, Premium or Enterprise. It gives Pro, but adds nothing to the revenue estimate.',
    );
  return { row, reference, customerId, paid: subscribed ? { tierName, endsAt } : null };
}

function paidUntil({ paid }: SubscriberRow, now: Date): number {
  return paid ? (paid.endsAt ?? now).getTime() : 0;
}

/** Of two rows for one member, the one that gives more time counts. */
export function merged(first: SubscriberRow, second: SubscriberRow, now: Date): SubscriberRow {
  const best = paidUntil(second, now) > paidUntil(first, now) ? second : first;
  return { ...best, customerId: best.customerId ?? first.customerId ?? second.customerId };
}
