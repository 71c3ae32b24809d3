import type { Period } from '../domain/calendar';

/** The periods as a table `p`, from the two values that `bounds` gives. */
export const PERIODS = `unnest($1::timestamptz[], $2::timestamptz[]) with ordinality p (start, "end", place)`;

export function bounds(periods: Period[]): [Date[], Date[]] {
  return [periods.map(({ start }) => start), periods.map(({ end }) => end)];
}
