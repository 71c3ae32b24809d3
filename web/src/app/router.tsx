import type { ComponentType } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { siteQuery } from '@/api/site';
import { isOffline, loadOrGoOffline } from '@/features/offline/connection';
import { ErrorScreen } from './error-screen';
import { RestoreScroll } from './layout/restore-scroll';
import { RootLayout } from './layout/root-layout';
import { LoadingScreen } from './loading-screen';

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, lazy: async () => ({ Component: (await loadOrGoOffline('code', load)).default }) };
}

const pages: RouteObject[] = [
  {
    id: 'site',
    Component: RootLayout,
    ErrorBoundary: ErrorScreen,
    loader: () =>
      loadOrGoOffline('data', () =>
        Promise.all([queryClient.query(siteQuery), queryClient.query(sessionQuery)]),
      ),
    shouldRevalidate: isOffline,
    children: [
      page('/', () => import('./routes/home')),
      page('/drills', () => import('./routes/library')),
      page('/drills/:topic/:age?', () => import('./routes/topic')),
      page('/drill/:id', () => import('./routes/drill')),
      page('/saved', () => import('./routes/saved')),
      page('/my/drills', () => import('./routes/my-drills')),
      ...['/my/drills/new', '/my/drills/:id/edit'].map((path) =>
        page(path, () => import('./routes/own-drill-form')),
      ),
      page('/plan', () => import('./routes/plan')),
      page('/plans', () => import('./routes/plans')),
      page('/plans/shared', () => import('./routes/shared-plan')),
      page('/plans/:id', () => import('./routes/saved-plan')),
      page('/teams', () => import('./routes/teams')),
      page('/teams/new', () => import('./routes/new-team')),
      page('/teams/join', () => import('./routes/join-team')),
      page('/teams/:id', () => import('./routes/team')),
      page('/teams/:id/settings', () => import('./routes/team-settings')),
      page('/teams/:id/new-season', () => import('./routes/new-season')),
      page('/teams/:id/matches/:matchId', () => import('./routes/match')),
      page('/matches', () => import('./routes/matches')),
      page('/match-day', () => import('./routes/match-day')),
      page('/field', () => import('./routes/field')),
      ...['/auth', '/login', '/signup'].map((path) => page(path, () => import('./routes/auth'))),
      page('/verify-email', () => import('./routes/verify-email')),
      page('/confirm-email-change', () => import('./routes/confirm-email-change')),
      page('/unsubscribe', () => import('./routes/unsubscribe')),
      page('/setup', () => import('./routes/setup')),
      page('/account', () => import('./routes/account')),
      page('/checkout', () => import('./routes/checkout')),
      page('/payment-success', () => import('./routes/payment-success')),
      page('/payment-canceled', () => import('./routes/payment-canceled')),
      ...['/terms', '/privacy'].map((path) => page(path, () => import('./routes/legal'))),
      page('/admin/*', () => import('./routes/admin')),
      page('*', () => import('@/components/not-found-page')),
    ],
  },
  // Outside the site's layout, so that a practice or a match never waits for the server.
  {
    path: '/field/:id',
    lazy: async () => ({ Component: (await import('./routes/field-run')).default }),
    ErrorBoundary: ErrorScreen,
  },
  ...['/teams/:id/matches/:matchId/live', '/match-day/live'].map((path) => ({
    path,
    lazy: async () => ({ Component: (await import('./routes/match-live')).default }),
    ErrorBoundary: ErrorScreen,
  })),
];

export const routes: RouteObject[] = [
  { Component: RestoreScroll, HydrateFallback: LoadingScreen, children: pages },
];

/** Router options for a page whose first data is in the query cache, so that no loader has to run. */
export const ALREADY_LOADED = { hydrationData: { loaderData: { site: null } } };

/**
 * Loads the code of the page at `url` into `routes`, so that a router can render it at once. Gives
 * the routes that lead to that page alone.
 */
export async function loadRoutesAt(url: string): Promise<RouteObject[]> {
  let branch: RouteObject[] = [];
  for (const { route } of matchRoutes(routes, url)?.toReversed() ?? []) {
    if (typeof route.lazy === 'function')
      Object.assign(route, await route.lazy(), { lazy: undefined });
    branch = [route.children ? { ...route, children: branch } : route];
  }
  return branch;
}
