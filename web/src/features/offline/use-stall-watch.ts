import type { Query } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation, useRevalidator } from 'react-router-dom';
import { ApiError } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { goOffline, isPatient, WAIT_MS } from './connection';

const HAS_KEPT_COPY = /^\/(plans|saved|drill)(\/|$)/;
const NEEDS_NO_NETWORK = /^\/field(\/|$)/;

function lacksAnswer({ state, queryKey }: Query): boolean {
  return state.data === undefined && queryKey[0] !== 'shelf' && !(state.error instanceof ApiError);
}

/**
 * Turns to what is kept when a page that was just opened can't get its data. Later failures are the
 * page's own to show, because by then it may hold something typed.
 */
export function useStallWatch(): void {
  const { pathname } = useLocation();
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (NEEDS_NO_NETWORK.test(pathname) || pathname.startsWith('/admin')) return;
    const cache = queryClient.getQueryCache();
    const giveUpIf = (isStuck: (query: Query) => boolean): void => {
      if (!cache.findAll({ type: 'active', predicate: lacksAnswer }).some(isStuck)) return;
      stop();
      goOffline();
      void revalidate();
    };
    const unsubscribe = cache.subscribe(() => giveUpIf(({ state }) => state.status === 'error'));
    const timer = setTimeout(() => {
      stop();
      if (HAS_KEPT_COPY.test(pathname) && !isPatient())
        giveUpIf(({ state }) => state.fetchStatus === 'fetching');
    }, WAIT_MS);
    function stop(): void {
      unsubscribe();
      clearTimeout(timer);
    }
    return stop;
  }, [pathname, revalidate]);
}
