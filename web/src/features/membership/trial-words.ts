import type { Membership } from '@/api/membership';
import { formatDate } from '@/lib/format';
import { formatPrice } from './prices';

/** What happens when a running trial ends. */
export function describeTrial(trial: NonNullable<Membership['trial']>): string {
  const { endsAt, willBeCharged, firstCharge, mayAddTax, interval } = trial;
  const time = new Date(endsAt).toLocaleTimeString('en-US', { timeStyle: 'short' });
  const ends = `Your free trial ends on ${formatDate(endsAt)} at ${time}.`;
  if (!willBeCharged) return `${ends} You will not be charged.`;
  const amount = firstCharge ? formatPrice(firstCharge) : 'the price of your plan';
  const renewal = interval ? `, and Pro renews every ${interval}` : '';
  return `${ends} You will then be charged ${amount}${mayAddTax ? ' plus any tax' : ''}${renewal}. Cancel before then to pay nothing.`;
}
