import { api, unwrap, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';
import type { VideoChanges } from '@/features/drill-form/form-values';
import { videoParams, videoQueryKey } from '../../video-api';

export type Captions = Schemas['VideoCaptions'];

/** Changes that were made to a video that has since left the field count for nothing. */
export function changesTo(key: string, changes: VideoChanges | null): VideoChanges {
  return changes?.key === key ? changes : { key };
}

export async function saveVideoChanges({ key, edits, captions }: VideoChanges): Promise<void> {
  const params = videoParams(key);
  const send = async (request: Promise<Schemas['AdminVideo']>): Promise<void> => {
    queryClient.setQueryData(videoQueryKey(key), await request);
  };
  if (edits) await send(unwrap(api.PUT('/api/admin/videos/{name}/edits', { params, body: edits })));
  if (captions)
    await send(unwrap(api.PUT('/api/admin/videos/{name}/captions', { params, body: captions })));
  if (captions === null)
    await send(unwrap(api.DELETE('/api/admin/videos/{name}/captions', { params })));
}
