import type { Clip, Video } from './video';

/** One length of a video: all of it, or its preview. */
export interface Cut {
  /** The file that plays by default. */
  key: string;
  /** Null for an upload that stands in for its converted copies. */
  small: Clip | null;
  /** Null if the file has not been probed. */
  seconds: number | null;
  /** Where it begins in the uploaded file, against which captions are timed. */
  start: number;
  isPreview: boolean;
}

/** What viewers can be given of a video. */
export interface Playable {
  whole: Cut;
  preview: Cut | null;
  poster: string | null;
  hasCaptions: boolean;
}

/** Null while there is nothing to play. */
export function playableOf(video: Video, canConvert: boolean): Playable | null {
  const { key, files, facts } = video;
  const hasCaptions = video.captions !== null;
  if (!files) {
    const whole = { key, small: null, seconds: facts?.seconds ?? null, start: 0, isPreview: false };
    return video.playsOriginal(canConvert)
      ? { whole, preview: null, poster: null, hasCaptions }
      : null;
  }
  const cut = (
    { full, small, seconds }: { full: Clip; small: Clip; seconds: number },
    isPreview: boolean,
  ): Cut => ({ key: full.key, small, seconds, start: files.edits.start, isPreview });
  return {
    whole: cut(files, false),
    preview: files.preview && cut(files.preview, true),
    poster: files.poster,
    hasCaptions,
  };
}

/** The cut that a file belongs to. Null for the files of earlier edits, and for the editor's own. */
export function cutWithFile({ whole, preview }: Playable, key: string): Cut | null {
  return [whole, preview].find((cut) => cut?.key === key || cut?.small?.key === key) ?? null;
}
