// A season's calendar. Dates are YYYY-MM-DD and times HH:MM, on the wall clock in the team's time zone.
import { wallClock } from '../format/wall-clock';
import type { PracticeDay } from './team';

export const SEASON_LIMITS = {
  weeks: { min: 1, max: 40 },
  /** For each team. */
  seasons: 40,
  /** Every day of the longest season, and some make-up practices. */
  practices: 300,
  /** A Free team gets plans for this many weeks. */
  freeWeeks: 2,
} as const;

export interface Schedule {
  startsOn: string;
  weeks: number;
  days: readonly PracticeDay[];
  /** The days off. */
  skip?: readonly string[] | null;
}

export interface When {
  date: string;
  time: string;
}

export interface PracticeDate extends When {
  minutes: number;
  /** The week of the curriculum, from 1. */
  week: number;
}

const DAY = 86_400_000;

// UTC has no summer time, so its days all have one length.
const midnightOf = (date: string): number => Date.parse(`${date}T00:00Z`);

export function addDays(date: string, days: number): string {
  return new Date(midnightOf(date) + days * DAY).toISOString().slice(0, 10);
}

export function weekdayOf(date: string): number {
  return new Date(midnightOf(date)).getUTCDay() || 7;
}

export function lastDayOf({ startsOn, weeks }: Pick<Schedule, 'startsOn' | 'weeks'>): string {
  return addDays(startsOn, weeks * 7 - 1);
}

/**
 * Every practice of a schedule, in order. A week is seven days counted from the start. One that is
 * all days off gets no number, so that a holiday costs the team no topic.
 */
export function practiceDates({ startsOn, weeks, days, skip }: Schedule): PracticeDate[] {
  const daysOff = new Set(skip);
  const first = weekdayOf(startsOn);
  return Array.from({ length: weeks }, (_, week) =>
    days
      .map(({ weekday, time, minutes }) => {
        const date = addDays(startsOn, week * 7 + ((weekday - first + 7) % 7));
        return { date, time, minutes };
      })
      .filter(({ date }) => !daysOff.has(date))
      .sort(byStart),
  )
    .filter((dates) => dates.length > 0)
    .flatMap((dates, at) => dates.map((it) => ({ ...it, week: at + 1 })));
}

export function byStart(a: When, b: When): number {
  const [first, second] = [wallTimeOf(a), wallTimeOf(b)];
  return Number(first > second) - Number(first < second);
}

/** The date and time that it is in a time zone. */
export function whenIn(timeZone: string, instant: Date): When {
  const wall = wallClock(timeZone).timeAt(instant);
  return { date: wall.slice(0, 10), time: wall.slice(11) };
}

export function hasBegun(practice: When, now: When): boolean {
  return byStart(practice, now) <= 0;
}

/** In the form that `wallClock(timeZone).instantOf` takes. */
export function wallTimeOf({ date, time }: When): string {
  return `${date}T${time}`;
}
