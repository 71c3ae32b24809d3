import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from './client';
import { queryClient } from './query-client';
import { useUser } from './session';

export type Membership = Schemas['Membership'];

export const membershipQuery = queryOptions({
  queryKey: ['membership'],
  queryFn: () => unwrap(api.GET('/api/membership')),
  refetchOnWindowFocus: 'always',
});

export const allowanceQuery = queryOptions({
  queryKey: ['drills', 'allowance'],
  queryFn: () => unwrap(api.GET('/api/downloads/allowance')),
});

/** The last known membership, which a failed poll leaves in place. Undefined for a guest. */
export function useMembership(): Membership | undefined {
  const signedIn = useUser() !== null;
  const { data } = useQuery({ ...membershipQuery, enabled: signedIn });
  return signedIn ? data : undefined;
}

export function useHasProAccess(): boolean {
  const user = useUser();
  return useMembership()?.tier === 'pro' || user?.role === 'admin';
}

/** False for a guest, and while the membership is not known. */
export function useIsKnownFree(): boolean {
  const isPro = useHasProAccess();
  return useMembership() !== undefined && !isPro;
}

/** Has the server ask the payment provider, instead of waiting for its webhook. */
export async function refreshMembership(): Promise<Membership> {
  const membership = await unwrap(api.POST('/api/membership/refresh'));
  await queryClient.cancelQueries(membershipQuery);
  queryClient.setQueryData(membershipQuery.queryKey, membership);
  return membership;
}
