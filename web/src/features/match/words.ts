import { shiftMinutes, type MatchFormat, type ShiftTime } from '@shared/match/format';
import type { MatchSummary } from '@shared/match/match';
import { countOf } from '@/lib/format';

/** What to call a child, by their id. */
export type NameOf = (playerId: string) => string;

type Start = Pick<ShiftTime, 'start' | 'period'>;

const ORDINALS = ['1st', '2nd', '3rd'];
const PERIODS: Record<number, string> = { 2: 'half', 4: 'quarter' };

/** Such as "2nd half". The period counts from 0. */
export function periodName({ periods }: MatchFormat, period: number): string {
  if (periods === 1) return 'Match';
  return `${ORDINALS[period] ?? `${period + 1}th`} ${PERIODS[periods] ?? 'period'}`;
}

/** Such as "8:20". */
export function clockTime(minutes: number): string {
  const seconds = Math.round(minutes * 60);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A referee's clock starts again with each period. */
export function minuteInPeriod(format: MatchFormat, { start, period }: Start): number {
  return start - period * format.periodMinutes;
}

/** Such as "Kick-off", "2nd half" or "2nd half, 8:20". */
export function shiftName(format: MatchFormat, shift: Start): string {
  if (shift.start === 0) return 'Kick-off';
  const time = clockTime(minuteInPeriod(format, shift));
  const period = periodName(format, shift.period);
  if (time === '0:00') return period;
  return format.periods === 1 ? time : `${period}, ${time}`;
}

/** Such as "5 min" or "8 min 20 s". */
export function shiftLength(format: MatchFormat): string {
  const [minutes, seconds] = clockTime(shiftMinutes(format)).split(':').map(Number);
  return [minutes && `${minutes} min`, seconds && `${seconds} s`].filter(Boolean).join(' ');
}

export function describeFormat(format: MatchFormat): string {
  const { onField, hasKeeper, periods, periodMinutes, shiftsPerPeriod } = format;
  return [
    `${onField} a side${hasKeeper ? '' : ', no keeper'}`,
    periods === 1 ? `${periodMinutes} min` : `${periods} × ${periodMinutes} min`,
    countOf(periods * shiftsPerPeriod, 'shift'),
  ].join(' · ');
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat('en').format(items);
}

export function shortTitle({ opponent }: Pick<MatchSummary, 'opponent'>): string {
  return opponent ? `vs ${opponent}` : 'Match';
}

/** Such as "Won 3–1". Null for a match that is still to be played. */
export function describeResult({ isCancelled, result }: MatchSummary): string | null {
  const { status, score } = result;
  if (status === 'coming') return isCancelled ? 'Cancelled' : null;
  const goals = score && `${score.us}–${score.them}`;
  if (status === 'started') return goals ? `Kicked off, ${goals}` : 'Kicked off';
  if (!score) return 'Played';
  if (score.us === score.them) return `Drew ${goals}`;
  return `${score.us > score.them ? 'Won' : 'Lost'} ${goals}`;
}
