import type { Middleware } from 'openapi-fetch';
import { toast } from 'sonner';
import { isOwnDrillId } from '@shared/drills/own';
import { api, unwrap } from '@/api/client';
import { explainFailure, refreshCopy, removeCopy } from './keep-offline';
import {
  FAVORITES,
  isStale,
  readOfflineCopies,
  deleteOtherMembersCopies,
  type CopyKey,
} from './offline-store';
import { deleteRun } from './stored-runs';
import { updateVideos } from './videos/keep-videos';

function refreshOrWarn(key: CopyKey): void {
  refreshCopy(key).catch((error: unknown) =>
    toast.warning('The offline copy is out of date', {
      id: key,
      description: explainFailure(error),
    }),
  );
}

/** A drill that is restored is in no copy, so every plan that lacks a drill is fetched too. */
async function refreshCopiesWith(drillId: string): Promise<void> {
  const { plans, favorites } = await readOfflineCopies();
  for (const { id, drills, blocks } of plans)
    if (drills.some((it) => it.id === drillId) || blocks.some((it) => it.drillRemoved))
      refreshOrWarn(`plan:${id}`);
  if (favorites) refreshOrWarn(FAVORITES);
}

/**
 * Updates the offline copies after every write to a plan, an own drill or the favorites, whichever
 * page makes it.
 */
export const refreshCopiesOnWrite: Middleware = {
  onResponse({ request: { method }, response, schemaPath, params }) {
    if (!response.ok || method === 'GET') return;
    if (schemaPath.startsWith('/api/favorites/')) refreshOrWarn(FAVORITES);
    // If this fails, the next start of the app sees that the plans have changed.
    if (schemaPath.startsWith('/api/my/drills/'))
      refreshCopiesWith(String(params.path?.id)).catch(() => undefined);
    if (schemaPath !== '/api/plans/{id}' && schemaPath !== '/api/plans/{id}/blocks') return;
    const id = String(params.path?.id);
    if (method === 'DELETE') {
      deleteRun(id);
      // If this fails, the next start of the app sees that the plan is gone and removes the copy.
      removeCopy(`plan:${id}`).catch(() => undefined);
    } else refreshOrWarn(`plan:${id}`);
  },
};

/** Updates the offline copies with what was edited or deleted on another device. */
export async function syncCopies(): Promise<void> {
  await deleteOtherMembersCopies();
  const { plans, favorites } = await readOfflineCopies();
  if (plans.length > 0) {
    const { items } = await unwrap(api.GET('/api/plans'));
    for (const kept of plans) {
      const { id, updatedAt, team } = kept;
      // A team's practices are not in this list. They are compared with the team's own.
      const isSame = team ?? items.some((plan) => plan.id === id && plan.updatedAt === updatedAt);
      if (!isSame || isStale(kept)) await refreshCopy(`plan:${id}`);
    }
  }
  if (favorites) {
    const { ids } = await unwrap(api.GET('/api/favorites/ids'));
    const saved = new Set(ids);
    const isSame =
      saved.size === favorites.drills.length && favorites.drills.every(({ id }) => saved.has(id));
    // The ids don't tell whether the coach has edited a drill of their own.
    if (!isSame || isStale(favorites) || ids.some(isOwnDrillId)) await refreshCopy(FAVORITES);
  }
  await updateVideos();
}
