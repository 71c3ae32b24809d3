import { queryClient } from '@/api/query-client';
import type { Ask } from '@/components/use-choice-dialog';
import type { DrillValues } from '@/features/drill-form/form-values';
import type { Drill } from '../../admin-api';
import { videoQueryKey, type AdminVideo } from '../../video-api';
import { changesTo } from './video-changes';

/** Asks before a save puts a video that has failed in front of members. */
export async function mayPublishVideo(
  { video: key, videoChanges, published, publishAt }: DrillValues,
  saved: Drill | undefined,
  ask: Ask,
): Promise<boolean> {
  const video = queryClient.getQueryData<AdminVideo>(videoQueryKey(key));
  // New edits get a try of their own.
  if (video?.state !== 'failed' || changesTo(key, videoChanges).edits) return true;
  const wasDecided = saved?.video === key && (saved.published || (!published && saved.publishAt));
  if (wasDecided || !(published || publishAt)) return true;
  const answer = await ask({
    title: 'Publish with a video that could not be converted?',
    description: video.problem ?? '',
    choices: [{ answer: 'publish', label: published ? 'Publish anyway' : 'Schedule anyway' }],
  });
  return answer !== null;
}
