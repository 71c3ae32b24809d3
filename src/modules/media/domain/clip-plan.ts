import type { VideoEdits } from '../../../shared/media/videos';
import type { VideoFacts } from './video';

/** What conversion needs to know of a file, besides what the owner is shown. */
export interface VideoSource extends VideoFacts {
  videoStream: number;
  audioStream: number | null;
  bitsPerSecond: number;
  isInterlaced: boolean;
  /** In ffmpeg's names. What the file leaves unsaid is filled in as players do. */
  color: { matrix: string; primaries: string; transfer: string };
  /** Upright 8-bit H.264 with square pixels, which every browser plays as it is. */
  hasPlainPicture: boolean;
  /** AAC in mono or stereo. */
  hasPlainSound: boolean;
}

export interface ClipSize {
  /** A portrait clip gets the same box, turned. */
  longSide: number;
  shortSide: number;
  framesPerSecond: number;
  /** x264's constant rate factor: lower is better and larger. */
  quality: number;
  kilobits: number;
  /** A picture that fits the box is kept as it is up to this rate. */
  keptKilobits: number;
  sound: { channels: number; kilobits: number };
}

export const FULL: ClipSize = {
  longSide: 1280,
  shortSide: 720,
  framesPerSecond: 60,
  quality: 23,
  kilobits: 3000,
  keptKilobits: 6000,
  sound: { channels: 2, kilobits: 128 },
};

export const SMALL: ClipSize = {
  longSide: 640,
  shortSide: 360,
  framesPerSecond: 30,
  quality: 28,
  kilobits: 500,
  keptKilobits: 600,
  sound: { channels: 1, kilobits: 48 },
};

export interface PlannedClip {
  size: ClipSize;
  width: number;
  height: number;
  framesPerSecond: number;
  picture: 'copy' | 'encode';
  sound: 'copy' | 'encode' | 'none';
}

/** One reading of a file. Its clips are in order of size, the largest first. */
export interface ClipPlan {
  source: VideoSource;
  start: number;
  seconds: number;
  clips: PlannedClip[];
}

export function planClips(source: VideoSource, edits: VideoEdits, sizes: ClipSize[]): ClipPlan {
  const seconds = Math.min(edits.end ?? Infinity, source.seconds) - edits.start;
  // A copy can be cut only at a key frame, and would keep what the owner meant to remove.
  const isWhole = seconds === source.seconds;
  const clips = sizes.map((size): PlannedClip => {
    const { width, height } = fit(source, size);
    // Every second or fourth frame, so that movement stays even. The 1 is for rates such as 30.02.
    const step = Math.ceil(source.framesPerSecond / (size.framesPerSecond + 1));
    const isKept =
      isWhole &&
      source.hasPlainPicture &&
      width === source.width &&
      height === source.height &&
      step === 1 &&
      source.bitsPerSecond <= size.keptKilobits * 1000;
    const sound = isKept && source.hasPlainSound ? 'copy' : 'encode';
    return {
      size,
      width,
      height,
      framesPerSecond: source.framesPerSecond / step,
      picture: isKept ? 'copy' : 'encode',
      sound: source.hasSound && !edits.isMuted ? sound : 'none',
    };
  });
  return { source, start: edits.start, seconds, clips };
}

/** Never larger than the source, and even, as H.264 needs. */
function fit({ width, height }: VideoFacts, size: ClipSize): { width: number; height: number } {
  const scale = Math.min(
    1,
    size.longSide / Math.max(width, height),
    size.shortSide / Math.min(width, height),
  );
  const even = (side: number): number => Math.max(2, 2 * Math.floor(Math.round(side * scale) / 2));
  return { width: even(width), height: even(height) };
}
