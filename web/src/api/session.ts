import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './client';
import { queryClient, SESSION_KEY } from './query-client';

export type User = Schemas['User'];

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: () => unwrap(api.GET('/api/auth/session')),
  // The link in a mail opens another tab, which may have signed this one in.
  refetchOnWindowFocus: 'always',
});

/** Null for a guest. The router loads this before any page shows. */
export function useUser(): User | null {
  return useSuspenseQuery(sessionQuery).data.user;
}

export function useIsAdmin(): boolean {
  return useUser()?.role === 'admin';
}

export function setUser(user: User | null): void {
  // An answer still on its way was asked for before this change.
  void queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, { user });
}
