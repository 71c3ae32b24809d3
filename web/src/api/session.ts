import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './client';
import { clearPendingSignOut, isSignOutPending } from './pending-sign-out';
import { FRESH_MS, queryClient, SESSION_KEY } from './query-client';

export type User = Schemas['User'];

export async function sendPendingSignOut(): Promise<void> {
  if (!isSignOutPending()) return;
  await unwrap(api.POST('/api/auth/sign-out'));
  clearPendingSignOut();
}

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: async () => {
    await sendPendingSignOut();
    return unwrap(api.GET('/api/auth/session'));
  },
  // The link in a mail opens another tab, which may have signed this one in.
  refetchOnWindowFocus: 'always',
});

function onceOld({ state }: { state: { dataUpdatedAt: number } }): 'always' | true {
  return Date.now() - state.dataUpdatedAt >= FRESH_MS ? 'always' : true;
}

// With a stale time, each reader would set a timer of its own, and a page of cards has 150 readers.
const sessionReader = queryOptions({
  ...sessionQuery,
  staleTime: Infinity,
  refetchOnMount: onceOld,
  refetchOnReconnect: onceOld,
});

/** Null for a guest. The router loads this before any page shows. */
export function useUser(): User | null {
  return useSuspenseQuery(sessionReader).data.user;
}

export function useIsAdmin(): boolean {
  return useUser()?.role === 'admin';
}

export function setUser(user: User | null): void {
  if (user) clearPendingSignOut();
  // A session request that is still in flight would overwrite this with the old user.
  void queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, { user });
}
