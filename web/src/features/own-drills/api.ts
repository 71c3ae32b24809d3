import {
  queryOptions,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryOptions,
} from '@tanstack/react-query';
import { api, hasCode, unwrap, type Schemas } from '@/api/client';
import { drillQueries, type Drill } from '@/api/drills';
import { queryClient } from '@/api/query-client';
import { asWrite } from '@/api/write-ids';
import type { DrillValues } from '@/features/drill-form/form-values';
import { withTimeLimit } from '@/lib/time-limit';
import type { Target } from './drafts';
import { toOwnInput } from './values';

const SAVE_MS = 20_000;
/** Any other answer may hold a drill: plans, seasons, favorites. */
const HOLD_NO_DRILL: unknown[] = ['site', 'session', 'membership', 'own-drill-form'];

type Page = Schemas['OwnDrillPage'];

export function myDrillsQuery(
  q: string,
): UseInfiniteQueryOptions<Page, Error, InfiniteData<Page>, QueryKey, string | undefined> {
  return {
    queryKey: ['drills', 'own', q],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET('/api/my/drills', { params: { query: { q: q || undefined, cursor } } })),
    initialPageParam: undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
  };
}

export const deletedDrillsQuery = queryOptions({
  queryKey: ['drills', 'deleted'],
  queryFn: () => unwrap(api.GET('/api/my/drills/deleted')),
  gcTime: 0,
});

export function fetchDrill(id: string): Promise<Drill> {
  return unwrap(api.GET('/api/drills/{id}', { params: { path: { id } } }));
}

export function fetchPlansUsing(id: string): Promise<Schemas['PlansUsingDrill']> {
  return unwrap(api.GET('/api/my/drills/{id}/plans', { params: { path: { id } } }));
}

export function sendDrill(
  { drill, copyOf }: Target,
  values: DrillValues,
  writeId: string,
): Promise<Drill> {
  const input = toOwnInput(values);
  const request = drill
    ? api.PUT('/api/my/drills/{id}', {
        params: { path: { id: drill.id } },
        body: { ...input, version: drill.version },
        ...asWrite(writeId),
      })
    : api.POST('/api/my/drills', {
        body: { ...input, copyOf, copyOfPro: values.isPro },
        ...asWrite(writeId),
      });
  return withTimeLimit(SAVE_MS, unwrap(request));
}

export async function deleteDrill(id: string): Promise<void> {
  try {
    await unwrap(api.DELETE('/api/my/drills/{id}', { params: { path: { id } } }));
  } catch (error) {
    // Another device deleted it first, which is the result that was asked for.
    if (!hasCode(error, 'not_found')) throw error;
  }
}

export function restoreDrill(id: string): Promise<Drill> {
  return unwrap(api.POST('/api/my/drills/{id}/restore', { params: { path: { id } } }));
}

/** Has the next page ask again. Lists of drills are dropped, so that none shows the old one first. */
export function forgetOldAnswers(saved?: Drill): void {
  queryClient.removeQueries({ queryKey: ['drills'], type: 'inactive' });
  void queryClient.invalidateQueries({
    predicate: ({ queryKey }) => !HOLD_NO_DRILL.includes(queryKey[0]),
    refetchType: 'none',
  });
  if (saved) queryClient.setQueryData(drillQueries.one(saved.id).queryKey, saved);
}
