import type { UseQueryResult } from '@tanstack/react-query';
import type { KeptMatches } from '@shared/field/kept-matches';
import { whenIn } from '@shared/season/dates';
import { useQueuedWrites } from '@/features/offline/queued-writes';
import { fixturesIn, type KnownMatch, type TeamFixtures } from '../data/fixtures';
import { momentWith } from '../data/match-at-hand';
import { useAllMatches, useNearMatches } from '../data/queries';

/** This season's matches of every team, with or without a network. `teams` is null until known. */
export function useNearFixtures(): {
  teams: TeamFixtures[] | null;
  query: UseQueryResult<KeptMatches>;
} {
  const query = useNearMatches();
  const { writes, isPending } = useQueuedWrites();
  const kept = isPending ? undefined : query.data;
  return { query, teams: kept ? fixturesIn(kept, writes, momentWith(kept.clockLag)) : null };
}

/** One team's matches: those that the device has kept, and all the others once the server has listed them. */
export function useTeamFixtures(teamId: string): TeamFixtures | undefined {
  const near = useNearFixtures().teams?.find(({ team }) => team.id === teamId);
  const { data } = useAllMatches(teamId, { enabled: true });
  const { writes } = useQueuedWrites();
  const [all] = data ? fixturesIn(data, writes, momentWith(0)) : [];
  if (!all) return near;
  // Only a match with its log counts the taps that are still unsent.
  const logged = near?.matches.filter(({ events }) => events) ?? [];
  return { ...all, matches: all.matches.map((it) => logged.find(({ id }) => id === it.id) ?? it) };
}

export function todayOf({ team }: TeamFixtures): string {
  return whenIn(team.timeZone, new Date()).date;
}

/** One that nobody ran or ended is behind the team once its day is. */
export function isAhead({ date, result }: KnownMatch, today: string): boolean {
  return date >= today && result.status !== 'finished';
}
