import type { RouteObject } from 'react-router-dom';
import { lazy, type ComponentType } from 'react';

function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, Component: lazy(load) };
}

/** Paths are relative to /admin. */
export const ADMIN_ROUTES: RouteObject[] = [page('*', () => import('@/app/routes/not-found'))];
