// The coach's teams with their coming practices. The last answer is stored, and shown until the next.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readKeptTeams, toKeptTeams, type KeptTeams } from '@shared/field/kept-teams';
import { api, unwrap } from '@/api/client';
import { hasTeamQuery } from '@/api/has-team';
import { queryClient } from '@/api/query-client';
import { FETCH_MS } from '@/features/offline/connection';
import { useCurrentMemberId } from '@/features/offline/current-member';
import { readDevice, TEAMS_KEY } from '@/features/offline/device';
import { assignDeviceToMember } from '@/features/offline/keep-offline';
import { readStored, writeStored } from '@/lib/browser-storage';
import { withTimeLimit } from '@/lib/time-limit';
import { forgetOtherTeams, keepPlansOf } from './keep-practices';

/** The first part of the keys of all that a mark or a rating changes. */
export const TEAM_DAY = 'team-day';

function storedTeams(memberId: string | null): KeptTeams | undefined {
  const kept = readKeptTeams(readStored(TEAMS_KEY));
  return kept?.memberId === memberId ? kept : undefined;
}

let requests = 0;

async function fetchUpcoming(memberId: string): Promise<KeptTeams> {
  const keptAt = Date.now();
  const request = (requests += 1);
  const [signedIn, { items }] = await withTimeLimit(
    FETCH_MS,
    Promise.all([assignDeviceToMember(), unwrap(api.GET('/api/teams/upcoming'))]),
  );
  if (signedIn !== memberId) throw new Error('Your sign-in has ended. Please sign in again.');
  const kept = toKeptTeams(items, { memberId, keptAt });
  // A slow answer must not overwrite a newer one.
  if (request !== requests) return kept;
  if (readDevice()?.memberId === memberId) {
    writeStored(TEAMS_KEY, kept);
    // If storing fails, the home page doesn't say "Ready offline", and the next answer tries again.
    void updateDevice(kept).catch(() => undefined);
  }
  queryClient.setQueryData(hasTeamQuery.queryKey, items.length > 0);
  return kept;
}

async function updateDevice(kept: KeptTeams): Promise<void> {
  await forgetOtherTeams(kept);
  // The record goes last, because it is what makes the next visit finish the clearing.
  if (storedTeams(kept.memberId)?.teams.length === 0) writeStored(TEAMS_KEY, null);
  await keepPlansOf(kept);
}

interface Asking {
  enabled?: boolean;
  refetchInterval?: number;
}

export function useUpcoming({ enabled = true, ...asking }: Asking = {}): UseQueryResult<KeptTeams> {
  const memberId = useCurrentMemberId();
  return useQuery({
    ...asking,
    queryKey: [TEAM_DAY, 'upcoming', memberId],
    queryFn: () => fetchUpcoming(memberId ?? ''),
    initialData: () => storedTeams(memberId),
    initialDataUpdatedAt: 0,
    enabled: enabled && memberId !== null,
    staleTime: 3000,
    retry: false,
  });
}
