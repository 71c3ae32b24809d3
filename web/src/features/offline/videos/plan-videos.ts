import type { KeptPlan, KeptPlayback } from '@shared/field/kept';
import { videoKey } from './video-store';

export interface PlanVideo {
  key: string;
  drillId: string;
  playback: KeptPlayback;
  bytes: number;
}

/** The small videos of a plan's blocks, each once. Its reserves' would double the size. */
export function videosOf({ blocks, drills }: KeptPlan): PlanVideo[] {
  return drills.flatMap(({ id, playback }) =>
    playback?.small && blocks.some(({ drillId }) => drillId === id)
      ? { key: videoKey(id, playback), drillId: id, playback, bytes: playback.small.bytes }
      : [],
  );
}

/** A signed link changes every time. The file that it leads to changes only with an edit. */
export function editionOf({ small, captions }: KeptPlayback): string {
  return [small?.url, captions].map((url) => url?.split('?', 1)[0] ?? '').join(' ');
}

export function bytesOf(videos: PlanVideo[]): number {
  return videos.reduce((sum, { bytes }) => sum + bytes, 0);
}
