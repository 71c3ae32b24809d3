import { after, DAY } from '../../../kernel/clock';

/** Time that was paid for on the hosted version. */
export interface ImportedPeriod {
  /** Such as Basic, Premium or Enterprise. */
  tierName: string | null;
  endsAt: Date;
  /** Ended by an admin. */
  withdrawn: boolean;
}

/** What a file says that a member has paid for. */
export interface PaidTime {
  tierName: string | null;
  endsAt: Date | null;
}

export function isRunning(period: ImportedPeriod | null, now: Date): boolean {
  return !!period && !period.withdrawn && period.endsAt > now;
}

/** The hosted version billed monthly, so a subscriber has paid for at most this much. */
const UNDATED_PERIOD = 31 * DAY;

/** The period to store, or null where the file adds nothing. It is never shorter than the one held. */
export function extendedPeriod(
  held: ImportedPeriod | null,
  { tierName, endsAt }: PaidTime,
  now: Date,
): ImportedPeriod | null {
  if (!endsAt)
    return held ? null : { tierName, endsAt: after(now, UNDATED_PERIOD), withdrawn: false };
  if (endsAt <= now || (held && endsAt < held.endsAt)) return null;
  const name = tierName ?? held?.tierName ?? null;
  if (!held || endsAt > held.endsAt) return { tierName: name, endsAt, withdrawn: false };
  return name === held.tierName ? null : { ...held, tierName: name };
}
