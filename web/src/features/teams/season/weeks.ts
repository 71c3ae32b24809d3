import type { ReactNode } from 'react';
import type { When } from '@shared/season/dates';
import type { Practice, Season, Week } from '../api';

export interface MatchRow extends When {
  seasonId: string | undefined;
  row: ReactNode;
}

export interface ScheduledWeek extends Week {
  practices: Practice[];
  matches: MatchRow[];
}

export function nextPracticeOf({ practices }: Season, today: string): Practice | undefined {
  // One that began today stays, since a coach often opens it a few minutes late.
  return practices.find((it) => !it.isCancelled && it.date >= today);
}

/** The weeks with their practices, parted at the week of the next practice or match. */
export function partWeeks(
  season: Season,
  next: Practice | undefined,
  matches: MatchRow[],
  today: string,
): { earlier: ScheduledWeek[]; coming: ScheduledWeek[] } {
  // A match belongs to the week of the last practice before it.
  const weekOf = ({ date }: When): number =>
    season.practices.findLast((it) => it.date <= date)?.week ?? 1;
  const own = matches.filter(({ seasonId }) => seasonId === season.id);
  const weeks = season.weeks.map((week) => ({
    ...week,
    practices: season.practices.filter((it) => it.week === week.number),
    matches: own.filter((it) => weekOf(it) === week.number),
  }));
  const first = next
    ? weeks.findIndex(
        (week) =>
          week.practices.some((it) => it.date >= next.date) ||
          week.matches.some((it) => it.date >= today),
      )
    : 0;
  return { earlier: weeks.slice(0, first), coming: weeks.slice(first) };
}

/** Whether the season would still rewrite it. */
export function isRefittable({ isPast, isEdited, isCancelled }: Practice): boolean {
  return !isPast && !isEdited && !isCancelled;
}
