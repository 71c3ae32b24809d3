// What the server says of matches. The near ones are stored, and shown until the next answer.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readKeptMatches, toKeptMatches, type KeptMatches } from '@shared/field/kept-matches';
import { api, hasCode, unwrap } from '@/api/client';
import { FETCH_MS } from '@/features/offline/connection';
import { useCurrentMemberId } from '@/features/offline/current-member';
import { MATCHES_KEY, readDevice } from '@/features/offline/device';
import { assignDeviceToMember } from '@/features/offline/keep-offline';
import { readStored, writeStored } from '@/lib/browser-storage';
import { withTimeLimit } from '@/lib/time-limit';

/** The first part of the keys of all that a match's writes change. */
export const MATCHES = 'matches';

/** A smaller correction would only make a running clock stutter. */
const CLOCK_TOLERANCE_MS = 2000;

function storedMatches(memberId: string | null): KeptMatches | undefined {
  const kept = readKeptMatches(readStored(MATCHES_KEY));
  return kept?.memberId === memberId ? kept : undefined;
}

/** The server read its clock at some moment between the request and the answer. */
function lagBehind(serverTime: number, askedAt: number, known: number): number {
  const [least, most] = [serverTime - Date.now(), serverTime - askedAt];
  const holds = known >= least - CLOCK_TOLERANCE_MS && known <= most + CLOCK_TOLERANCE_MS;
  return holds ? known : Math.round((least + most) / 2);
}

let requests = 0;

async function fetchNear(memberId: string): Promise<KeptMatches> {
  const keptAt = Date.now();
  const request = (requests += 1);
  const [signedIn, { items, serverTime }] = await withTimeLimit(
    FETCH_MS,
    Promise.all([assignDeviceToMember(), unwrap(api.GET('/api/matches/upcoming'))]),
  );
  if (signedIn !== memberId) throw new Error('Your sign-in has ended. Please sign in again.');
  const clockLag = lagBehind(serverTime, keptAt, storedMatches(memberId)?.clockLag ?? 0);
  const kept = toKeptMatches(items, { memberId, keptAt, clockLag });
  // A slow answer must not overwrite a newer one. A team that the coach has left goes with the old record.
  if (request === requests && readDevice()?.memberId === memberId)
    writeStored(MATCHES_KEY, items.length > 0 ? kept : null);
  return kept;
}

/** Every team's matches of this season, with the logs of the near ones. */
export function useNearMatches(refetchInterval?: number): UseQueryResult<KeptMatches> {
  const memberId = useCurrentMemberId();
  return useQuery({
    queryKey: [MATCHES, 'near', memberId],
    queryFn: () => fetchNear(memberId ?? ''),
    initialData: () => storedMatches(memberId),
    initialDataUpdatedAt: 0,
    enabled: memberId !== null,
    refetchInterval,
    staleTime: 3000,
    retry: false,
  });
}

async function fetchTeam(memberId: string, id: string, matchId?: string): Promise<KeptMatches> {
  const keptAt = Date.now();
  const logged = matchId
    ? unwrap(api.GET('/api/teams/{id}/matches/{matchId}', { params: { path: { id, matchId } } }))
    : [];
  const answers = await Promise.all(
    [unwrap(api.GET('/api/teams/{id}/matches', { params: { path: { id } } })), logged].map(
      async (answer) => {
        try {
          return [await answer].flat();
        } catch (error) {
          if (hasCode(error, 'not_found', 'validation_failed')) return [];
          throw error;
        }
      },
    ),
  );
  const [teams = [], near] = answers;
  return toKeptMatches(
    teams.map((team) => ({ ...team, near })),
    { memberId, keptAt, clockLag: 0 },
  );
}

/** All of one team's matches, and one's log. It needs a connection. A team that is gone is left out. */
export function useAllMatches(
  teamId: string,
  { matchId, ...asking }: { matchId?: string; enabled: boolean; refetchInterval?: number },
): UseQueryResult<KeptMatches> {
  const memberId = useCurrentMemberId();
  return useQuery({
    ...asking,
    queryKey: [MATCHES, 'team', memberId, teamId, matchId],
    queryFn: () => withTimeLimit(FETCH_MS, fetchTeam(memberId ?? '', teamId, matchId)),
    enabled: asking.enabled && memberId !== null,
    staleTime: 3000,
    retry: false,
  });
}
