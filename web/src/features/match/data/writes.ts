import type { MatchEvent } from '@shared/match/events';
import { MATCH_LIMITS, matchTitle, type MatchDetails } from '@shared/match/match';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { forgetWrites, queueWrite, sendQueuedWrites } from '@/features/offline/queued-writes';
import { apiPathOf } from './fixtures';
import { MATCHES } from './queries';

type Match = MatchDetails & { id: string };

/** `changed` is all of a new match. Of an old one it is less, so that another coach's changes stay. */
export function saveMatch(
  teamId: string,
  match: Match,
  changed: Partial<MatchDetails>,
): Promise<void> {
  return queueWrite({
    method: 'PUT',
    path: apiPathOf(teamId, match.id),
    body: { date: match.date, ...changed },
    label: matchTitle(match),
    changes: MATCHES,
  });
}

export async function addEvents(teamId: string, match: Match, all: MatchEvent[]): Promise<void> {
  for (let at = 0; at < all.length; at += MATCH_LIMITS.eventsAtOnce)
    await queueWrite({
      method: 'POST',
      path: `${apiPathOf(teamId, match.id)}/events`,
      body: { events: all.slice(at, at + MATCH_LIMITS.eventsAtOnce) },
      label: matchTitle(match),
      changes: MATCHES,
    });
}

/** It needs a connection. */
export async function deleteMatch(id: string, matchId: string): Promise<void> {
  // The server may not have the match yet.
  await sendQueuedWrites();
  await unwrap(
    api.DELETE('/api/teams/{id}/matches/{matchId}', { params: { path: { id, matchId } } }),
  );
  await forgetWrites(({ path }) => path.startsWith(apiPathOf(id, matchId)));
  await queryClient.invalidateQueries({ queryKey: [MATCHES] });
}
