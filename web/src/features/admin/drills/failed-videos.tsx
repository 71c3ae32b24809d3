import type { ReactNode } from 'react';
import { Notice } from '@/components/notice';
import type { Drill } from '../admin-api';
import { useUnfinishedVideos } from '../video-api';
import { titlesOf } from './titles-of';

export function useWithFailedVideo(drills: Drill[]): Drill[] {
  const videos = useUnfinishedVideos();
  return drills.filter(({ video }) => videos.get(video)?.state === 'failed');
}

export function failedVideoWarning(failed: Drill[]): string {
  const [videos, drills] = failed.length === 1 ? ['video', 'the drill'] : ['videos', 'a drill'];
  return `The ${videos} of ${titlesOf(failed)} could not be converted, so members may find nothing to watch. Edit ${drills} to see why.`;
}

export function FailedVideosNotice({ drills }: { drills: Drill[] }): ReactNode {
  const failed = useWithFailedVideo(drills);
  return failed.length > 0 && <Notice tone="warning">{failedVideoWarning(failed)}</Notice>;
}
