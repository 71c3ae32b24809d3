import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';

const LATEST = 50;

/** The member's latest own drills, and how many they have. Nothing until they have loaded. */
export function useLatestOwnDrills(): { drills: Drill[]; count: number } {
  const memberId = useUser()?.id;
  const { data } = useQuery({
    queryKey: ['drills', 'own-for-a-plan', memberId],
    queryFn: () => unwrap(api.GET('/api/my/drills', { params: { query: { limit: LATEST } } })),
    enabled: memberId !== undefined,
  });
  return { drills: data?.items ?? [], count: data?.count ?? 0 };
}
