import { toKeptFavorites, type KeptDrill, type KeptFavorites } from '@shared/field/kept';
import { isOwnDrillId } from '@shared/drills/own';
import { api, unwrap } from '@/api/client';
import { withTimeLimit } from '@/lib/time-limit';
import { FETCH_MS } from './connection';
import { isStale } from './offline-store';

const PAGE_SIZE = 50;

/**
 * Fetches the favorites a page at a time, newest first. It stops once a recent copy has all the rest,
 * so that one more heart does not cost the whole list again.
 */
export async function fetchFavorites(
  memberId: string,
  copy?: KeptFavorites,
): Promise<KeptFavorites> {
  const { ids } = await withTimeLimit(FETCH_MS, unwrap(api.GET('/api/favorites/ids')));
  // The coach's own drills are always fetched, because an edit of one is what may have led here.
  const reusable = copy && !isStale(copy) ? copy.drills.filter(({ id }) => !isOwnDrillId(id)) : [];
  const earlier = new Map(reusable.map((it) => [it.id, it]));
  const fetched = new Map<string, KeptDrill>();
  const stamp = { memberId, keptAt: Date.now() };

  for (let cursor: string | undefined; ;) {
    const query = { limit: PAGE_SIZE, cursor };
    const request = api.GET('/api/favorites/offline', { params: { query } });
    const { items, nextCursor } = await withTimeLimit(FETCH_MS, unwrap(request));
    const page = toKeptFavorites(items, stamp);
    for (const drill of page.drills) {
      fetched.set(drill.id, drill);
      // A drill was locked or unlocked, so Pro has begun or ended and none of the old copies can be
      // reused.
      if (earlier.get(drill.id)?.locked === !drill.locked) earlier.clear();
    }
    if (!nextCursor) return { ...page, drills: [...fetched.values()] };

    const drills = ids.flatMap((id) => fetched.get(id) ?? earlier.get(id) ?? []);
    if (copy && drills.length === ids.length) return { ...copy, drills };
    cursor = nextCursor;
  }
}
