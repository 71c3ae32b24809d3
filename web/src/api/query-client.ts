import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, hasCode } from './client';

export const SESSION_KEY = ['session'];
/** How long an answer is used without asking again. */
export const FRESH_MS = 30_000;

function noteLostAccess(error: unknown): void {
  if (hasCode(error, 'unauthenticated')) queryClient.setQueryData(SESSION_KEY, { user: null });
  if (hasCode(error, 'two_factor_required'))
    void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
}

export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.problem.status < 500;
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noteLostAccess }),
  mutationCache: new MutationCache({ onError: noteLostAccess }),
  defaultOptions: {
    // Offline, the default mode waits in silence. A coach on a field should be told.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: FRESH_MS,
      retry: (failures, error) => failures < 1 && !isRefusal(error),
    },
    mutations: { networkMode: 'always' },
  },
});
