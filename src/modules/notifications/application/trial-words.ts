import { after, DAY } from '../../../kernel/clock';
import { formatMoney } from '../../../shared/format/money';
import type { Membership } from '../../membership';
import type { MailKind } from '../domain/templates';

type Trial = NonNullable<Membership['trial']>;

/** The mails that name a trial's first charge, and so are true only while one is coming. */
export const TRIAL_MAILS: MailKind[] = ['trial-started', 'trial-ending', 'admin-new-trial'];

export function sampleTrial(now: Date): Trial {
  return {
    endsAt: after(now, 7 * DAY),
    willBeCharged: true,
    firstCharge: { amount: 499, currency: 'usd' },
    interval: 'month',
    mayAddTax: false,
  };
}

export function valuesOfTrial(
  { endsAt, firstCharge, interval, mayAddTax }: Trial,
  timeZone: string,
): Record<string, string> {
  const date = endsAt.toLocaleDateString('en-US', { dateStyle: 'long', timeZone });
  // With the hour and the zone, because the day may be another where the member lives.
  const time = endsAt.toLocaleTimeString('en-US', {
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
  const amount = firstCharge
    ? formatMoney(firstCharge.amount, firstCharge.currency)
    : 'the price of the plan';
  return {
    date,
    trialEnd: `${date} at ${time}`,
    amount: mayAddTax ? `${amount} plus any tax` : amount,
    interval: interval ?? 'period',
  };
}
