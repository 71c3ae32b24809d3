import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';

const KEY = ['drills', 'favorites'];

export const favoriteQueries = {
  ids: queryOptions({
    queryKey: [...KEY, 'ids'],
    queryFn: () => unwrap(api.GET('/api/favorites/ids')),
  }),
  list: queryOptions({
    queryKey: [...KEY, 'list'],
    queryFn: () => unwrap(api.GET('/api/favorites')),
  }),
  collections: queryOptions({
    queryKey: [...KEY, 'collections'],
    queryFn: () => unwrap(api.GET('/api/collections')),
  }),
};

export async function reloadFavorites(): Promise<void> {
  // Invalidating alone would keep a first request that started before the change.
  await queryClient.cancelQueries({ queryKey: KEY });
  await queryClient.invalidateQueries({ queryKey: KEY });
}

/** Options for changes that show at once: they reach the server in order, then one reload follows. */
export const orderedChange = {
  mutationKey: KEY,
  scope: { id: 'favorites' },
  onSettled: (): void => {
    if (queryClient.isMutating({ mutationKey: KEY }) === 1) void reloadFavorites();
  },
};

export function withMember(ids: string[], id: string, included: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return included ? [...others, id] : others;
}
