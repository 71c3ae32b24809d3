// The small videos of kept plans, in IndexedDB. A player reads one through a blob's address, so
// seeking needs neither the network nor the service worker.
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createStore, delMany, entries, set } from 'idb-keyval';
import { queryClient } from '@/api/query-client';
import { readDevice, useDeviceMemberId } from '../device';

const store = createStore('drillbook-videos', 'videos');
const QUERY_KEY = ['offline-videos'];

interface StoredVideo {
  memberId: string;
  /** Differs for each edit of the video. */
  edition: string;
  file: Blob;
  captions: Blob | null;
}

type StoredVideos = Map<string, StoredVideo>;

/** A drill's preview and its whole video are stored apart, so that one never plays for the other. */
export function videoKey(drillId: string, { isPreview }: { isPreview: boolean }): string {
  return `${isPreview ? 'preview' : 'whole'}:${drillId}`;
}

export async function readVideos(): Promise<StoredVideos> {
  const memberId = readDevice()?.memberId;
  const stored = memberId ? await entries<string, StoredVideo>(store) : [];
  return new Map(stored.filter(([, video]) => video.memberId === memberId));
}

export function useStoredVideos(): UseQueryResult<StoredVideos> {
  const memberId = useDeviceMemberId();
  // Another tab may have changed it.
  return useQuery({ queryKey: [...QUERY_KEY, memberId], queryFn: readVideos, staleTime: 0 });
}

async function reloadVideos(): Promise<void> {
  await queryClient.cancelQueries({ queryKey: QUERY_KEY });
  await queryClient.invalidateQueries({ queryKey: QUERY_KEY });
}

export async function storeVideo(key: string, video: StoredVideo): Promise<void> {
  // The member may have signed out while it was on its way.
  if (readDevice()?.memberId !== video.memberId) throw new Error('You are no longer signed in.');
  await set(key, video, store);
  await reloadVideos();
}

export async function deleteVideos(keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await delMany(keys, store);
  await reloadVideos();
}

export async function deleteOtherMembersVideos(): Promise<void> {
  const stored = await entries<string, StoredVideo>(store);
  const memberId = readDevice()?.memberId;
  await deleteVideos(stored.filter(([, it]) => it.memberId !== memberId).map(([key]) => key));
}
