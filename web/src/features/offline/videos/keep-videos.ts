import { fetchPlayback } from '@/api/drills';
import { withTimeLimit } from '@/lib/time-limit';
import { FETCH_MS } from '../connection';
import { readOfflineCopies } from '../offline-store';
import { downloadFile } from './download-file';
import { bytesOf, editionOf, type PlanVideo, videosOf } from './plan-videos';
import { deleteVideos, readVideos, storeVideo } from './video-store';

async function keepVideo(
  { key, drillId, playback: kept }: PlanVideo,
  memberId: string,
  stop?: AbortSignal,
  onProgress?: (bytes: number) => void,
): Promise<void> {
  // The links in the plan's copy may have expired.
  const playback = await withTimeLimit(FETCH_MS, fetchPlayback(drillId, kept.planId));
  if (!playback?.small || playback.isPreview !== kept.isPreview)
    throw new Error('A video has changed since this plan was copied. Reload the page.');
  const file = await downloadFile(playback.small.url, stop, onProgress);
  const captions = playback.captions ? await downloadFile(playback.captions, stop) : null;
  await storeVideo(key, { memberId, edition: editionOf(playback), file, captions });
}

/** Each is stored as soon as it has arrived, so a second try fetches only the rest. */
export async function keepVideos(
  videos: PlanVideo[],
  memberId: string,
  stop: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<void> {
  const total = bytesOf(videos);
  for (const [at, video] of videos.entries()) {
    const before = bytesOf(videos.slice(0, at));
    await keepVideo(video, memberId, stop, (bytes) =>
      onProgress(Math.min(100, Math.round(((before + bytes) / total) * 100))),
    );
  }
}

/** The videos of all kept plans, as the latest copies describe them. */
async function plannedVideos(): Promise<Map<string, PlanVideo>> {
  const { plans } = await readOfflineCopies();
  const videos = plans.toSorted((a, b) => a.keptAt - b.keptAt).flatMap(videosOf);
  return new Map(videos.map((video) => [video.key, video]));
}

/** Those that no kept plan has any more. That includes a whole Pro video once Pro has ended. */
export async function deleteUnplannedVideos(): Promise<void> {
  const stored = await readVideos();
  const planned = await plannedVideos();
  await deleteVideos([...stored.keys()].filter((key) => !planned.has(key)));
}

let updating: Promise<void> | undefined;

/** Replaces the videos that the owner has edited. It adds none: their size must be shown first. */
export function updateVideos(): Promise<void> {
  return (updating ??= replaceEdited().finally(() => (updating = undefined)));
}

async function replaceEdited(): Promise<void> {
  await deleteUnplannedVideos();
  const planned = await plannedVideos();
  for (const [key, { memberId, edition }] of await readVideos()) {
    const video = planned.get(key);
    if (!video || editionOf(video.playback) === edition) continue;
    // The plan's copy may be the one that is behind.
    const now = await withTimeLimit(FETCH_MS, fetchPlayback(video.drillId, video.playback.planId));
    if (now && editionOf(now) !== edition) await keepVideo(video, memberId);
  }
}
