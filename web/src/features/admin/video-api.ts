import { queryOptions, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { videoName } from '@shared/media/videos';
import { api, unwrap, type Schemas } from '@/api/client';

export type AdminVideo = Schemas['AdminVideo'];
export type VideoStatus = Schemas['VideoStatus'];

const FORM_POLL_MS = 1500;
const LIST_POLL_MS = 5000;

export function isUnderWay({ state }: VideoStatus): boolean {
  return state === 'waiting' || state === 'converting';
}

export function videoParams(key: string): { path: { name: string } } {
  return { path: { name: videoName(key) } };
}

export const videoQueryKey = (key: string): string[] => ['admin', 'video', key];

export function videoQuery(key: string): UseQueryOptions<AdminVideo> {
  return {
    queryKey: videoQueryKey(key),
    queryFn: () => unwrap(api.GET('/api/admin/videos/{name}', { params: videoParams(key) })),
    staleTime: 0,
    refetchInterval: ({ state: { data } }) =>
      data?.canConvert && isUnderWay(data) ? FORM_POLL_MS : false,
    // While the drill form is open, it tells the query client that the page has no focus.
    refetchIntervalInBackground: true,
  };
}

const unfinishedQuery = queryOptions({
  // The editor refreshes keys that start with 'drills' after a save.
  queryKey: ['drills', 'unfinished-videos'],
  queryFn: () => unwrap(api.GET('/api/admin/videos')),
  staleTime: 0,
  refetchInterval: ({ state: { data } }) =>
    data?.canConvert && data.items.some(isUnderWay) ? LIST_POLL_MS : false,
});

/** The videos that have failed or are being converted, by their keys. */
export function useUnfinishedVideos(): Map<string, VideoStatus> {
  const { canConvert, items = [] } = useQuery(unfinishedQuery).data ?? {};
  return new Map(items.filter((it) => canConvert || !isUnderWay(it)).map((it) => [it.key, it]));
}
