import {
  queryOptions,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryOptions,
  type UseQueryOptions,
} from '@tanstack/react-query';
import type { DrillFilters } from '@shared/drills/filters';
import { api, unwrap, type Schemas } from './client';

export type Drill = Schemas['Drill'];

type Playback = Schemas['Playback'];

/** With fresh links. Null while the drill has no uploaded video that this viewer can play. */
export async function fetchPlayback(id: string, planId?: string): Promise<Playback | null> {
  const params = { path: { id }, query: { planId } };
  return (await unwrap(api.GET('/api/drills/{id}/playback', { params }))).playback;
}

type DrillPage = Schemas['DrillPage'];
type PagedOptions = UseInfiniteQueryOptions<
  DrillPage,
  Error,
  InfiniteData<DrillPage>,
  QueryKey,
  string | undefined
>;

/** Every key starts with 'drills', so that one invalidation refreshes them all. */
export const drillQueries = {
  library: queryOptions({
    queryKey: ['drills', 'library'],
    queryFn: () => unwrap(api.GET('/api/library')),
  }),

  list: (filters: DrillFilters): PagedOptions => ({
    queryKey: ['drills', 'list', filters],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET('/api/drills', { params: { query: { ...filters, cursor } } })),
    initialPageParam: undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
  }),

  one: (id: string): UseQueryOptions<Drill> => ({
    queryKey: ['drills', 'one', id],
    queryFn: () => unwrap(api.GET('/api/drills/{id}', { params: { path: { id } } })),
  }),

  related: (id: string): UseQueryOptions<Schemas['DrillList']> => ({
    queryKey: ['drills', 'related', id],
    queryFn: () => unwrap(api.GET('/api/drills/{id}/related', { params: { path: { id } } })),
  }),
};
