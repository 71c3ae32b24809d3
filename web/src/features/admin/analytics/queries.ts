import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';
import { ACTIVITY_REFETCH_MS, LIVE_STATS } from '../shared/queries';

export const DRILLS_PER_PAGE = 10;

const LIVE_ACTIVITY = { ...LIVE_STATS, refetchInterval: ACTIVITY_REFETCH_MS };

export const revenueQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'revenue'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/revenue')),
  ...LIVE_STATS,
});

export const growthQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'growth'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/growth')),
  ...LIVE_STATS,
});

export const downloadsQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'downloads'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/downloads')),
  ...LIVE_STATS,
});

/** The page carries its offset, so that its ranks stay true while the next one loads. */
export function drillStatsQuery(
  offset: number,
): UseQueryOptions<Schemas['DrillStatsPage'] & { offset: number }> {
  const query = { limit: DRILLS_PER_PAGE, offset };
  return {
    queryKey: ['admin', 'analytics', 'drills', query],
    queryFn: async () => ({
      ...(await unwrap(api.GET('/api/admin/analytics/drills', { params: { query } }))),
      offset,
    }),
    placeholderData: keepPreviousData,
    ...LIVE_STATS,
  };
}

export interface RatingsRequest {
  sort: Exclude<keyof Schemas['DrillRatings'], 'id' | 'title'>;
  offset: number;
}

export function ratingsQuery(
  request: RatingsRequest,
): UseQueryOptions<Schemas['DrillRatingsPage'] & { offset: number }> {
  const query = { ...request, limit: DRILLS_PER_PAGE };
  return {
    queryKey: ['admin', 'analytics', 'ratings', query],
    queryFn: async () => ({
      ...(await unwrap(api.GET('/api/admin/analytics/ratings', { params: { query } }))),
      offset: request.offset,
    }),
    placeholderData: keepPreviousData,
    ...LIVE_ACTIVITY,
  };
}

export const activityQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'activity'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/activity')),
  ...LIVE_ACTIVITY,
});

export const insightsQuery = queryOptions({
  queryKey: ['admin', 'analytics', 'insights'],
  queryFn: () => unwrap(api.GET('/api/admin/analytics/insights')),
  ...LIVE_ACTIVITY,
});
