import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { KeptMatches } from '@shared/field/kept-matches';
import type { MatchEvent } from '@shared/match/events';
import { eventsFor } from '@shared/match/taps';
import { earlierTotals } from '@shared/match/totals';
import { useCurrentMemberId } from '@/features/offline/current-member';
import { useQueuedWrites } from '@/features/offline/queued-writes';
import { isUnsent } from '@/features/offline/write-queue';
import { fixturesIn, makes, type KnownMatch, type TeamFixtures } from './fixtures';
import { momentWith, namesOf, type MatchAtHand } from './match-at-hand';
import { useAllMatches, useNearMatches } from './queries';
import { addEvents } from './writes';

export interface TeamMatch extends MatchAtHand {
  /** Its date, opponent and result. */
  match: KnownMatch;
  /** The team, and its other matches. */
  fixtures: TeamFixtures;
}

export type MatchLookup =
  | { status: 'found'; found: TeamMatch }
  | { status: 'loading' | 'signed-out' | 'missing' }
  | { status: 'failed'; query: UseQueryResult<KeptMatches> };

/** How soon one coach's taps show on another's phone. */
const POLL_MS = 10_000;

function atHand(
  fixtures: TeamFixtures,
  match: KnownMatch,
  events: MatchEvent[],
  lag: number,
): TeamMatch {
  const { format } = match;
  const { id, players: roster } = fixtures.team;
  // A tap may come before the queue has shown the one before it.
  let latest = events;
  return {
    ...{ match, fixtures, format, events, roster },
    earlier: earlierTotals(match, fixtures),
    nameOf: namesOf(roster),
    moment: () => momentWith(lag),
    record(...actions) {
      const added = eventsFor({ format, events: latest }, actions, momentWith(lag));
      latest = [...latest, ...added];
      // It fails only once the member is signed out, and then the page says so.
      addEvents(id, match, added).catch(() => undefined);
    },
  };
}

/** A match with this device's unsent taps. A near one, or one that was made here, needs no network. */
export function useTeamMatch(teamId: string, matchId: string): MatchLookup {
  const memberId = useCurrentMemberId();
  const near = useNearMatches(POLL_MS);
  const isNear = near.data?.teams.some((it) => it.near.some(({ id }) => id === matchId)) ?? false;
  const { writes, isPending } = useQueuedWrites();
  const isOnlyHere = writes.some((it) => isUnsent(it) && makes(it, teamId, matchId));
  const distant = useAllMatches(teamId, {
    matchId,
    enabled: !isNear && !isPending && !isOnlyHere && (near.data !== undefined || near.isError),
    refetchInterval: POLL_MS,
  });
  const kept = isNear ? near.data : (distant.data ?? near.data);
  const lag = near.data?.clockLag ?? 0;

  const found = useMemo(() => {
    const all = kept && !isPending ? fixturesIn(kept, writes, momentWith(lag)) : [];
    const fixtures = all.find(({ team }) => team.id === teamId);
    const match = fixtures?.matches.find(({ id }) => id === matchId);
    return fixtures && match?.events ? atHand(fixtures, match, match.events, lag) : null;
  }, [kept, writes, isPending, lag, teamId, matchId]);

  // A new match that is weeks away leaves the queue a moment before the server's copy of it comes.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);

  if (memberId === null) return { status: 'signed-out' };
  if (found) return { status: 'found', found };
  if (isPending) return { status: 'loading' };
  if (distant.isError) return { status: 'failed', query: distant };
  if (distant.data) return { status: 'missing' };
  return last?.match.id === matchId ? { status: 'found', found: last } : { status: 'loading' };
}
