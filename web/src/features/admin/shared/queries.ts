import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';

export const STATS_REFETCH_MS = 30_000;
export const ACTIVITY_REFETCH_MS = 60_000;

/** The layout loads this before any page shows. */
export const settingsQuery = queryOptions({
  queryKey: ['admin', 'settings'],
  queryFn: () => unwrap(api.GET('/api/admin/settings')),
});

/** Other pages change these figures, so each visit reloads them. */
export const LIVE_STATS = { staleTime: 0, refetchInterval: STATS_REFETCH_MS };

export const overviewQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'overview'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/overview')),
  ...LIVE_STATS,
});

export const systemQuery = queryOptions({
  queryKey: ['admin', 'system'],
  queryFn: () => unwrap(api.GET('/api/admin/system')),
});

/** Reloads every query whose key starts with 'admin'. One change often shows on several pages. */
export function refreshAdminData(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ['admin'] });
}

/** Resolves when the drills on the page are fresh. The figures about them follow. */
export async function refreshDrills(): Promise<void> {
  void refreshAdminData();
  await queryClient.invalidateQueries({ queryKey: ['drills'] });
}
