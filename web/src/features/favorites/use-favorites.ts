import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { useUser } from '@/api/session';
import { setGuestFavorites, useGuestFavorites } from './guest-favorites';
import { favoriteQueries, orderedChange, reloadFavorites, withMember } from './queries';

export function useFavorite(id: string): { saved: boolean; toggle: () => void } {
  const signedIn = useUser() !== null;
  const guestIds = useGuestFavorites();
  const { data } = useQuery({ ...favoriteQueries.ids, enabled: signedIn });
  const ids = signedIn ? (data?.ids ?? []) : guestIds;
  const saved = ids.includes(id);

  const change = useMutation({
    ...orderedChange,
    mutationFn: (save: boolean) => {
      const request = { params: { path: { id } } };
      return unwrap(
        save ? api.PUT('/api/favorites/{id}', request) : api.DELETE('/api/favorites/{id}', request),
      );
    },
    onError: (error) =>
      toast.error('Could not update your favorites', { description: error.message }),
  });

  function toggle(): void {
    const next = withMember(ids, id, !saved);
    if (signedIn) {
      void queryClient.cancelQueries(favoriteQueries.ids);
      queryClient.setQueryData(favoriteQueries.ids.queryKey, { ids: next });
      change.mutate(!saved);
      return;
    }
    setGuestFavorites(next);
    if (ids.length === 0)
      toast.success('Saved on this device', {
        description: 'Sign in to see your favorites anywhere.',
      });
  }

  return { saved, toggle };
}

/** Moves a guest's hearts to their account. If that fails they stay, for the next visit. */
export function useMergeGuestFavorites(): void {
  const userId = useUser()?.id;
  const guestIds = useGuestFavorites();
  const { mutate: merge } = useMutation({
    mutationFn: (ids: string[]) => unwrap(api.POST('/api/favorites/merge', { body: { ids } })),
    onSuccess: () => {
      setGuestFavorites([]);
      return reloadFavorites();
    },
  });
  useEffect(() => {
    if (userId && guestIds.length > 0) merge(guestIds);
  }, [userId, guestIds, merge]);
}
