export const VIDEO_STATES = ['waiting', 'converting', 'ready', 'failed'] as const;
export type VideoState = (typeof VIDEO_STATES)[number];

export const VIDEO_LIMITS = {
  minutes: 60,
  shortestSeconds: 0.5,
  captionCharacters: 200_000,
} as const;

/** What the owner has chosen. Times are seconds into the file as it was uploaded. */
export interface VideoEdits {
  start: number;
  /** Null keeps everything after the start. */
  end: number | null;
  isMuted: boolean;
  /** Null lets the site pick the frame. */
  posterAt: number | null;
}

export const NO_EDITS: VideoEdits = { start: 0, end: null, isMuted: false, posterAt: null };

export const VIDEO_PREFIX = '/media/video/';

/** What stands for an uploaded video in the routes below `/api/admin/videos`. */
export function videoName(key: string): string {
  return key.slice(VIDEO_PREFIX.length);
}
