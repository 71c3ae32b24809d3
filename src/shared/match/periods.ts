// How long each period lasted, and what its clock shows.
import { byMatchTime, type Tap } from './events';
import type { MatchFormat } from './format';
import type { Happening } from './twins';

export const periodSeconds = (format: MatchFormat): number => format.periodMinutes * 60;

/** Added time is a quarter of the period at most, or five minutes. After that the clock was forgotten. */
export function longestPeriod(format: MatchFormat): number {
  return periodSeconds(format) + Math.max(300, periodSeconds(format) / 4);
}

const isWhistle = ({ type }: Tap): boolean => type === 'end' || type === 'finish';

/**
 * Puts every happening within its period. If the coaches ended one at different times, the end that is
 * nearest to the format's counts: the other was tapped by mistake, or late.
 */
export function withinPeriods(format: MatchFormat, happenings: Happening[]): Happening[] {
  const error = (seconds: number): number => Math.abs(seconds - periodSeconds(format));
  const ends = new Map<number, number>();
  for (const tap of happenings.flatMap(({ taps }) => taps.filter(isWhistle))) {
    const seconds = Math.min(tap.seconds, longestPeriod(format));
    if (error(seconds) < error(ends.get(tap.period) ?? Infinity)) ends.set(tap.period, seconds);
  }
  return happenings
    .map((happening): Happening => {
      const [first, ...twins] = happening.taps;
      const end = ends.get(first.period) ?? longestPeriod(format);
      const seconds = isWhistle(first) ? end : Math.min(first.seconds, end);
      return { ...happening, taps: [{ ...first, seconds }, ...twins] };
    })
    .sort(({ taps: [a] }, { taps: [b] }) => byMatchTime(a, b));
}

/** The clock showed `seconds` at this moment, and has run since. */
export interface ClockMark {
  at: number;
  seconds: number;
}

/** A phone counts from its own tap if it has one, so another phone's clock can't put it out. */
export function markOf({ taps }: Happening, device: string | undefined): ClockMark {
  const tap = taps.find((it) => it.device === device) ?? taps[0];
  return { at: tap.at, seconds: tap.type === 'clock' ? tap.to : tap.seconds };
}

/** A clock that was left running goes back to the period's length. It never shows less than `least`. */
export function readClock(
  format: MatchFormat,
  mark: ClockMark,
  least: number,
  now: number,
): { seconds: number; wasLeftRunning: boolean } {
  const run = mark.seconds + Math.floor(Math.max(0, now - mark.at) / 1000);
  const wasLeftRunning = run > longestPeriod(format);
  return { seconds: Math.max(least, wasLeftRunning ? periodSeconds(format) : run), wasLeftRunning };
}
