import { keepPreviousData, type UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';
import { ACTIVITY_REFETCH_MS, LIVE_STATS } from '../shared/queries';

export type Dimension = 'source' | 'referrer' | 'campaign' | 'medium' | 'page';
export type RetentionKind = 'visits' | 'payments';

const LIVE = {
  ...LIVE_STATS,
  refetchInterval: ACTIVITY_REFETCH_MS,
  placeholderData: keepPreviousData,
};

export function funnelQuery(days?: number): UseQueryOptions<Schemas['Funnel']> {
  return {
    queryKey: ['admin', 'analytics', 'funnel', days],
    queryFn: () => unwrap(api.GET('/api/admin/analytics/funnel', { params: { query: { days } } })),
    ...LIVE,
  };
}

/** The answer carries what it is by, so that its labels stay true while the next one loads. */
export function sourcesQuery(
  by: Dimension,
  days?: number,
): UseQueryOptions<Schemas['SignUpSources'] & { by: Dimension }> {
  const query = { by, days };
  return {
    queryKey: ['admin', 'analytics', 'sources', query],
    queryFn: async () => ({
      ...(await unwrap(api.GET('/api/admin/analytics/sources', { params: { query } }))),
      by,
    }),
    ...LIVE,
  };
}

export function upgradesQuery(days?: number): UseQueryOptions<Schemas['Upgrades']> {
  return {
    queryKey: ['admin', 'analytics', 'upgrades', days],
    queryFn: () =>
      unwrap(api.GET('/api/admin/analytics/upgrades', { params: { query: { days } } })),
    ...LIVE,
  };
}

export function retentionQuery(
  of: RetentionKind,
): UseQueryOptions<Schemas['Retention'] & { of: RetentionKind }> {
  return {
    queryKey: ['admin', 'analytics', 'retention', of],
    queryFn: async () => ({
      ...(await unwrap(api.GET('/api/admin/analytics/retention', { params: { query: { of } } }))),
      of,
    }),
    ...LIVE,
  };
}
