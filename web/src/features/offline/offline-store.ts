// The kept plans and favorites, in IndexedDB.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createStore, del, delMany, entries, get, set, values } from 'idb-keyval';
import { readKept, type Kept, type KeptFavorites, type KeptPlan } from '@shared/field/kept';
import { queryClient } from '@/api/query-client';
import { readDevice, useDeviceMemberId } from './device';
import { deleteOtherMembersVideos } from './videos/video-store';

const store = createStore('drillbook', 'kept');
const QUERY_KEY = ['offline'];

export const FAVORITES = 'favorites';
export type CopyKey = typeof FAVORITES | `plan:${string}`;

interface OfflineCopies {
  plans: KeptPlan[];
  favorites: KeptFavorites | null;
}

/**
 * A copy is fetched again after this long, because its drills can change while the plan or the list
 * of favorites does not.
 */
const FRESH_FOR_MS = 12 * 3_600_000;

export function isStale({ keptAt }: Kept): boolean {
  return Math.abs(Date.now() - keptAt) > FRESH_FOR_MS;
}

/** Removing such a copy is pointless, because it would be kept again. */
export function isAutomatic(kept: Kept): boolean {
  return kept.format === 'drillbook-kept-plan' && kept.isAutomatic === true;
}

export function keyOf(kept: Kept): CopyKey {
  return kept.format === 'drillbook-kept-plan' ? `plan:${kept.id}` : FAVORITES;
}

export function findCopy({ plans, favorites }: OfflineCopies, key: CopyKey): Kept | undefined {
  return [...plans, favorites ?? []].flat().find((kept) => keyOf(kept) === key);
}

export async function readCopy(key: CopyKey): Promise<Kept | null> {
  const kept = readKept(await get<unknown>(key, store));
  return kept?.memberId === readDevice()?.memberId ? kept : null;
}

export async function readOfflineCopies(): Promise<OfflineCopies> {
  const memberId = readDevice()?.memberId;
  const stored = memberId ? await values<unknown>(store) : [];
  const own = stored.flatMap((it) => readKept(it) ?? []).filter((it) => it.memberId === memberId);
  return {
    plans: own.filter((it) => it.format === 'drillbook-kept-plan'),
    favorites: own.find((it) => it.format === 'drillbook-kept-favorites') ?? null,
  };
}

export function useOfflineCopies(): UseQueryResult<OfflineCopies> {
  const memberId = useDeviceMemberId();
  // Another tab may have changed it.
  return useQuery({ queryKey: [...QUERY_KEY, memberId], queryFn: readOfflineCopies, staleTime: 0 });
}

async function reloadCopies(): Promise<void> {
  await queryClient.cancelQueries({ queryKey: QUERY_KEY });
  await queryClient.invalidateQueries({ queryKey: QUERY_KEY });
}

export async function storeCopy(kept: Kept): Promise<void> {
  // The member may have signed out while it was on its way.
  if (readDevice()?.memberId !== kept.memberId) throw new Error('You are no longer signed in.');
  await set(keyOf(kept), kept, store);
  await reloadCopies();
}

export async function deleteCopy(key: CopyKey): Promise<void> {
  await del(key, store);
  await reloadCopies();
}

/**
 * Deletes the copies of everyone but the device's owner. The owner's records stay even if this
 * release can't read them, since a newer one may.
 */
export async function deleteOtherMembersCopies(): Promise<void> {
  const stored = await entries<string, Partial<Kept> | null>(store);
  const memberId = readDevice()?.memberId;
  const others = stored.filter(([, kept]) => !memberId || kept?.memberId !== memberId);
  await delMany(
    others.map(([key]) => key),
    store,
  );
  await deleteOtherMembersVideos();
}
