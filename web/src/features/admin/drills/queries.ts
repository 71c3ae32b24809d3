import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { LIMITS } from '@shared/input/limits';
import { api, unwrap, type Schemas } from '@/api/client';
import type { paths } from '@/api/generated';
import { fetchTags } from '../admin-api';
import type { TableParams } from '../shared/use-table-params';

export const PAGE_SIZE = 25;

export type TableFilters = NonNullable<paths['/api/admin/drills']['get']['parameters']['query']>;

export function readFilters({ text, choice, offset }: TableParams): TableFilters {
  return {
    q: text('q'),
    status: choice('status', ['published', 'draft', 'scheduled']),
    access: choice('access', ['pro', 'free']),
    tag: text('tag', LIMITS.tag),
    missing: choice('missing', ['pdf', 'facts', 'video']),
    sort: choice('sort', ['updated', 'title']),
    limit: PAGE_SIZE,
    offset,
  };
}

export function isFiltered({ q, status, access, tag, missing }: TableFilters): boolean {
  return [q, status, access, tag, missing].some(Boolean);
}

// Both keys start with 'drills', which the editor refreshes after a save.

export function tableQuery(query: TableFilters): UseQueryOptions<Schemas['DrillTable']> {
  return {
    queryKey: ['drills', 'table', query],
    queryFn: () => unwrap(api.GET('/api/admin/drills', { params: { query } })),
    placeholderData: keepPreviousData,
    // A scheduled drill changes by itself.
    staleTime: 0,
    // If a refetch removed a row, the editor opened from that row would close.
    refetchOnReconnect: false,
  };
}

export const tagsQuery = queryOptions({ queryKey: ['drills', 'all-tags'], queryFn: fetchTags });
