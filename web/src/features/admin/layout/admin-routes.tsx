import type { RouteObject } from 'react-router-dom';
import { lazy, type ComponentType } from 'react';

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, Component: lazy(load) };
}

/** Paths are relative to /admin. */
export const ADMIN_ROUTES: RouteObject[] = [
  page('', () => import('../dashboard/dashboard-page')),
  page('users', () => import('../users/users-page')),
  page('users/:id', () => import('../users/member-page')),
  page('analytics', () => import('../analytics/analytics-page')),
  page('growth', () => import('../growth/growth-page')),
  page('drills', () => import('../drills/drills-page')),
  page('topics', () => import('../topics/topics-page')),
  page('clips', () => import('../clips/clips-page')),
  page('clips/review', () => import('../clips/review-page')),
  page('letters', () => import('../letters/letters-page')),
  page('letters/:id', () => import('../letters/letter-page')),
  page('emails', () => import('../emails/emails-page')),
  page('settings', () => import('../settings/settings-page')),
  page('import', () => import('../import/import-page')),
  page('audit', () => import('../audit/audit-page')),
  page('*', () => import('@/components/not-found-page')),
];
