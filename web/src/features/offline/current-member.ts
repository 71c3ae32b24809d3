// Who is signed in, as far as this is known without the network.
import { useQuery } from '@tanstack/react-query';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { readDevice, useDeviceMemberId } from './device';

export function currentMemberId(): string | null {
  const user = queryClient.getQueryData(sessionQuery.queryKey)?.user;
  return readDevice()?.memberId ?? user?.id ?? null;
}

export function useCurrentMemberId(): string | null {
  const user = useQuery({ ...sessionQuery, enabled: false }).data?.user;
  return useDeviceMemberId() ?? user?.id ?? null;
}
