import type { KeptPractice } from '@shared/field/kept-teams';
import { findProblem } from '@shared/planning/problems';
import { addDays, wallTimeOf, whenIn, type When } from '@shared/season/dates';

/** Read as UTC and written as UTC, so that the phone's own time zone changes nothing. */
function formatted(when: When, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${wallTimeOf(when)}Z`).toLocaleString('en-US', { ...options, timeZone: 'UTC' });
}

/** Such as "Tue, Mar 3". */
export function dateOf(when: When): string {
  return formatted(when, { weekday: 'short', month: 'short', day: 'numeric' });
}

/** Such as "Tomorrow at 5:30 PM", on the team's clock. */
export function describeStart(when: When, timeZone: string, now: number): string {
  const { date: today } = whenIn(timeZone, new Date(now));
  const near = ['Yesterday', 'Today', 'Tomorrow'].find(
    (_, at) => addDays(today, at - 1) === when.date,
  );
  return `${near ?? dateOf(when)} at ${formatted(when, { timeStyle: 'short' })}`;
}

export function topicOf({ problem, category }: KeptPractice): string {
  return findProblem(problem)?.title ?? category;
}
