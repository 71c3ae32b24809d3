import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './client';

export type Drill = Schemas['Drill'];

export interface DrillFilters {
  q?: string;
  tag?: string;
  category?: string;
  age?: number;
  players?: number;
}

/** Every key starts with 'drills', so that one invalidation refreshes them all. */
export const drillQueries = {
  library: queryOptions({
    queryKey: ['drills', 'library'],
    queryFn: () => unwrap(api.GET('/api/library')),
  }),

  list: (filters: DrillFilters) =>
    infiniteQueryOptions({
      queryKey: ['drills', 'list', filters],
      queryFn: ({ pageParam: cursor }) =>
        unwrap(api.GET('/api/drills', { params: { query: { ...filters, cursor } } })),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.nextCursor ?? undefined,
    }),

  one: (id: string) =>
    queryOptions({
      queryKey: ['drills', 'one', id],
      queryFn: () => unwrap(api.GET('/api/drills/{id}', { params: { path: { id } } })),
    }),

  related: (id: string) =>
    queryOptions({
      queryKey: ['drills', 'related', id],
      queryFn: () => unwrap(api.GET('/api/drills/{id}/related', { params: { path: { id } } })),
    }),
};
