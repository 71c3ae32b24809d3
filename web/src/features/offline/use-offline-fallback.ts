import type { Query } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation, useRevalidator } from 'react-router-dom';
import { ApiError } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { SHORT_WAIT_MS } from '@/lib/time-limit';
import { goOffline, isRetryingOnline } from './connection';
import { watchForStall } from './stalled-queries';

const HAS_KEPT_COPY = /^\/(plans|saved|drill)(\/|$)/;
const NEEDS_NO_NETWORK = /^\/(field|match-day|(teams\/[^/]+\/)?matches)(\/|$)/;

function lacksAnswer({ state, queryKey }: Query): boolean {
  return (
    state.data === undefined && queryKey[0] !== 'offline' && !(state.error instanceof ApiError)
  );
}

/**
 * Switches to the offline pages when a page that was just opened can't get its data. A later
 * failure does not switch, because by then the page may hold typed text.
 */
export function useOfflineFallback(): void {
  const { pathname } = useLocation();
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (NEEDS_NO_NETWORK.test(pathname) || pathname.startsWith('/admin')) return;
    return watchForStall(queryClient.getQueryCache(), {
      waitMs: SHORT_WAIT_MS,
      lacksAnswer,
      mayTakeLonger: () => !HAS_KEPT_COPY.test(pathname) || isRetryingOnline(),
      onStall: () => {
        goOffline();
        void revalidate();
      },
    });
  }, [pathname, revalidate]);
}
