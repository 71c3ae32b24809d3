// Minutes, starts and turns in goal over a season. A phone works these out too, with its unsent matches.
import { addDays, byStart, type When } from '../season/dates';
import type { MatchSummary } from './match';
import type { PlayerTotals } from './rotation-types';

export interface SeasonSpan {
  id: string;
  startsOn: string;
  /** The date of its last practice. */
  endsOn: string;
}

/** A team's matches and seasons, in any order. */
interface Fixtures<Match extends MatchSummary = MatchSummary> {
  matches: readonly Match[];
  seasons: readonly SeasonSpan[];
}

interface SeasonTotals extends PlayerTotals {
  /** At how many the child was there. */
  matches: number;
}

/** A match on the weekend after the last practice is still part of the season. */
const DAYS_AFTER_SEASON = 6;
/** Matches outside any season count together, unless there is a longer gap between them. */
const LONGEST_GAP_DAYS = 60;

/** Where seasons overlap, the one that began last. */
export function seasonOn(date: string, seasons: readonly SeasonSpan[]): SeasonSpan | undefined {
  return seasons
    .filter((it) => it.startsOn <= date && date <= addDays(it.endsOn, DAYS_AFTER_SEASON))
    .sort((a, b) => b.startsOn.localeCompare(a.startsOn) || a.id.localeCompare(b.id))[0];
}

/** The matches that count together with one on this date, the earliest first. */
export function matchesOfSeason<Match extends MatchSummary>(
  date: string,
  { matches, seasons }: Fixtures<Match>,
): Match[] {
  const season = seasonOn(date, seasons);
  const alike = matches.filter((it) => seasonOn(it.date, seasons) === season).sort(byStart);
  if (season) return alike;
  const dates = [date, ...alike.map((it) => it.date)].sort();
  const afterGaps = dates.filter((it, at) => it > addDays(dates[at - 1] ?? it, LONGEST_GAP_DAYS));
  return alike.filter((it) => afterGaps.every((start) => start <= date === start <= it.date));
}

/** By the child's id. Minutes may be fractions. A cancelled match counts for what was played of it. */
export function totalsOf(matches: readonly MatchSummary[]): Record<string, SeasonTotals> {
  const totals: Record<string, SeasonTotals> = {};
  for (const played of matches.flatMap(({ result }) => result.players)) {
    const sum = (totals[played.playerId] ??= { matches: 0, minutes: 0, starts: 0, turnsInGoal: 0 });
    sum.matches += 1;
    // Added up in whole seconds, so that equal times are equal numbers.
    sum.minutes = (Math.round(sum.minutes * 60) + played.seconds) / 60;
    sum.starts += Number(played.started);
    sum.turnsInGoal += played.turnsInGoal;
  }
  return totals;
}

/** What each child played in the season before this match. */
export function earlierTotals(
  match: When & { id: string },
  fixtures: Fixtures,
): Record<string, SeasonTotals> {
  // Of a tournament's matches, several may have been given the same time.
  const isEarlier = (it: MatchSummary): boolean =>
    byStart(it, match) < 0 || (byStart(it, match) === 0 && it.result.status === 'finished');
  return totalsOf(
    matchesOfSeason(match.date, fixtures).filter((it) => it.id !== match.id && isEarlier(it)),
  );
}
