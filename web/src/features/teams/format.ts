import { describeSquad, subjectOf } from '@shared/planning/plan-words';
import { whenIn } from '@shared/season/dates';
import { today } from '@/features/plans/format';
import type { Team, Week } from './api';

/** From Monday, so a weekday's name is at its number less one. */
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

export function weekdayName(weekday: number): string {
  return WEEKDAYS[weekday - 1] ?? '';
}

// Made once, because a long season formats hundreds of dates.
const dayFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC', ...options });
const WITH_WEEKDAY = dayFormat({ weekday: 'short' });
const WITHOUT_YEAR = dayFormat({});
const WITH_YEAR = dayFormat({ year: 'numeric' });

/** Such as "Tue, Mar 3". */
export function formatDay(date: string): string {
  return WITH_WEEKDAY.format(new Date(date));
}

/** Such as "Mar 3 – May 7". */
export function formatSpan(from: string, to: string): string {
  const isThisYear = [from, to].every((it) => it.slice(0, 4) === today().slice(0, 4));
  return (isThisYear ? WITHOUT_YEAR : WITH_YEAR).formatRange(new Date(from), new Date(to));
}

export function todayFor({ timeZone }: Team): string {
  return whenIn(timeZone, new Date()).date;
}

export function describeTeam({ age, players }: Team): string {
  return describeSquad({ age, players: players.length });
}

/** A week's or a practice's problem, or else its topic. */
export function topicOf({ category, problem }: Pick<Week, 'category' | 'problem'>): string {
  return subjectOf({ age: 0, players: 0, category, problem }) ?? category;
}

/** Weeks in a row that have one theme. */
export function byTheme<T extends Pick<Week, 'block'>>(
  weeks: readonly T[],
): { title: string; weeks: T[] }[] {
  const themes: { title: string; weeks: T[] }[] = [];
  for (const week of weeks) {
    const last = themes.at(-1);
    if (last?.title === week.block) last.weeks.push(week);
    else themes.push({ title: week.block, weeks: [week] });
  }
  return themes;
}
