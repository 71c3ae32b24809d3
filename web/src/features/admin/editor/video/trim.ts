import { VIDEO_LIMITS, type VideoEdits } from '@shared/media/videos';

const { shortestSeconds } = VIDEO_LIMITS;

const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;
const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Trims go by tenths of a second. This is the last one in a video of that length. */
export function lastStop(seconds: number): number {
  return Math.floor(seconds * 10 + 1e-6) / 10;
}

/** A start past the end is a new beginning, so everything after it is kept. */
export function startAt(edits: VideoEdits, time: number, seconds: number): VideoEdits {
  const start = tenths(within(time, 0, lastStop(seconds) - shortestSeconds));
  const isPastEnd = edits.end !== null && tenths(edits.end - start) < shortestSeconds;
  return keepingPoster({ ...edits, start, end: isPastEnd ? null : edits.end });
}

/** An end before the start keeps everything before it. */
export function endAt(edits: VideoEdits, time: number, seconds: number): VideoEdits {
  const end = tenths(Math.max(time, shortestSeconds));
  return keepingPoster({
    ...edits,
    start: tenths(end - edits.start) < shortestSeconds ? 0 : edits.start,
    end: end >= lastStop(seconds) ? null : end,
  });
}

/** The nearest frame in the part that is kept. */
export function posterAt(edits: VideoEdits, time: number, seconds: number): VideoEdits {
  const last = Math.min(edits.end ?? Infinity, lastStop(seconds));
  return { ...edits, posterAt: within(Math.round(time * 1000) / 1000, edits.start, last) };
}

/** A poster that is trimmed away is left to the site again. */
function keepingPoster(edits: VideoEdits): VideoEdits {
  const at = edits.posterAt ?? edits.start;
  return at < edits.start || at > (edits.end ?? Infinity) ? { ...edits, posterAt: null } : edits;
}

/** As in "1:05.3". */
export function formatMoment(seconds: number): string {
  const rounded = tenths(seconds);
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(1).padStart(4, '0')}`;
}
