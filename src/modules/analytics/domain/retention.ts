import type { CohortCount, PaidStretches } from './journey-figures';
import { percentage, sum } from './rates';

export interface RetentionCell {
  members: number;
  /** Those who could have been kept. */
  of: number;
  rate: number | null;
}

export interface Cohort {
  month: string;
  /** The base of its latest cell. */
  size: number;
  /** From the month of joining up to this one. */
  months: RetentionCell[];
}

function total<T extends CohortCount>(counts: readonly T[], test: (count: T) => boolean): number {
  return sum(counts, (count) => (test(count) ? count.members : 0));
}

function cohorts<T extends CohortCount>(
  names: string[],
  counts: readonly T[],
  cellOf: (own: T[], month: number) => [members: number, of: number],
): Cohort[] {
  return names.map((name, index) => {
    const own = counts.filter(({ joined }) => joined === index + 1);
    const months = names.slice(index).map((_, later) => {
      const [members, of] = cellOf(own, index + 1 + later);
      return { members, of, rate: percentage(members, of) };
    });
    return { month: name, size: months.at(-1)?.of ?? 0, months };
  });
}

/** Someone last seen in June was still around in April and May, whether or not they came then. */
export function visitRetention(names: string[], lastSeen: readonly CohortCount[]): Cohort[] {
  return cohorts(names, lastSeen, (own, month) => [
    total(own, (it) => it.month >= month),
    total(own, () => true),
  ]);
}

/** Of those who had paid by a month's end, the ones who were paying at its end. */
export function payingRetention(names: string[], stretches: readonly PaidStretches[]): Cohort[] {
  return cohorts(names, stretches, (own, month) => [
    total(own, (it) => it.month <= month && (it.ended === null || it.ended > month)),
    total(own, (it) => it.month <= month && it.isFirst),
  ]);
}
