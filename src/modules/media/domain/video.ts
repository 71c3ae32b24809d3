import { invalidField } from '../../../kernel/errors';
import {
  NO_EDITS,
  VIDEO_LIMITS,
  type VideoEdits,
  type VideoState,
} from '../../../shared/media/videos';

/** What the uploaded file is. Its width and height are those of the upright picture. */
export interface VideoFacts {
  seconds: number;
  width: number;
  height: number;
  codec: string;
  framesPerSecond: number;
  isHdr: boolean;
  hasSound: boolean;
}

/** H.264 and AAC in MP4, stored at `/media/clip/<random>.mp4`. */
export interface Clip {
  key: string;
  bytes: number;
  width: number;
  height: number;
}

/** The beginning of the edited video, in both sizes. */
export interface VideoPreview {
  /** The `proVideoPreviewSeconds` that it was cut for. */
  seconds: number;
  full: Clip;
  small: Clip;
}

/** What one version of the edits was made into. */
export interface VideoFiles {
  edits: VideoEdits;
  /** After trimming. */
  seconds: number;
  /** At most 720p. */
  full: Clip;
  /** For slow connections and offline copies. */
  small: Clip;
  /** Small, uncut and with its sound, for the admin who edits. Without a trim or mute it is `small`. */
  untrimmed: Clip;
  /** The key of a JPEG at `/media/poster/<random>.jpg`, which has a thumbnail's smaller copies. */
  poster: string;
  /** Null while previews are off, and for a video that is no longer than one. */
  preview: VideoPreview | null;
}

export interface Captions {
  fileName: string;
  /** WebVTT, timed against the file as it was uploaded. */
  text: string;
}

/** A video whose conversion keeps dying must not hold up the others for ever. */
export const MOST_ATTEMPTS = 5;

/** An uploaded video and what is made from it. */
export class Video {
  state: VideoState = 'waiting';
  /** From 0 to 100, while it is converting. */
  progress = 0;
  /** Why it failed, in words for the owner. */
  problem: string | null = null;
  facts: VideoFacts | null = null;
  edits: VideoEdits = NO_EDITS;
  captions: Captions | null = null;
  /** The last good ones. They keep playing while a newer edit waits, converts or has failed. */
  files: VideoFiles | null = null;
  /** How often the present conversion has been started. */
  attempts = 0;

  constructor(
    /** The upload's. */
    readonly key: string,
    /** Whether members could play the upload itself before there was a way to convert it. */
    public playsAsUploaded: boolean,
    public queuedAt: Date,
  ) {}

  /** Whether the uploaded file stands in for clean copies that don't exist yet. */
  playsOriginal(canConvert: boolean): boolean {
    if (this.files) return false;
    return this.playsAsUploaded || (!canConvert && this.state !== 'failed');
  }

  edit(edits: VideoEdits, now: Date): void {
    checkEdits(edits, this.facts?.seconds ?? Infinity);
    if (areSameEdits(edits, this.edits)) return;
    this.edits = edits;
    this.queue(now);
  }

  retry(now: Date): void {
    if (this.state === 'failed') this.queue(now);
  }

  /** A video that is ready or has failed is taken up only for its preview, and keeps its state. */
  begin(): void {
    this.attempts += 1;
    if (this.isGivenUp())
      this.stop(
        `Converting it broke off ${MOST_ATTEMPTS} times. The server may be short of memory: see its log.`,
      );
    else if (this.state === 'waiting') this.state = 'converting';
  }

  isGivenUp(): boolean {
    return this.attempts > MOST_ATTEMPTS;
  }

  editsToMake(): VideoEdits {
    return this.state === 'converting' || !this.files ? this.edits : this.files.edits;
  }

  finish(files: VideoFiles): void {
    this.files = files;
    this.playsAsUploaded = false;
    this.attempts = 0;
    this.progress = 0;
    if (this.state !== 'failed')
      this.state = areSameEdits(files.edits, this.edits) ? 'ready' : 'waiting';
  }

  /** An upload that members could already play is not taken away from them. */
  fail(problem: string): void {
    // It has been edited meanwhile, and the new edits get their own try.
    if (this.state === 'waiting') return;
    // Only its preview was being made, which would otherwise be due again at once.
    if (this.state !== 'converting') this.attempts = MOST_ATTEMPTS + 1;
    this.stop(problem);
  }

  /** A shutdown or an outage is not held against the video. */
  interrupt({ isExcused }: { isExcused: boolean }): void {
    if (isExcused) this.attempts = Math.max(0, this.attempts - 1);
    if (this.state === 'converting') this.state = 'waiting';
    this.progress = 0;
  }

  private stop(problem: string): void {
    this.state = 'failed';
    this.progress = 0;
    this.problem = problem;
  }

  private queue(now: Date): void {
    this.state = 'waiting';
    this.progress = 0;
    this.problem = null;
    this.attempts = 0;
    this.queuedAt = now;
  }
}

/** Whether the two give the same clips, whatever their posters. */
export function isSameCut(a: VideoEdits, b: VideoEdits): boolean {
  return a.start === b.start && a.end === b.end && a.isMuted === b.isMuted;
}

function areSameEdits(a: VideoEdits, b: VideoEdits): boolean {
  return isSameCut(a, b) && a.posterAt === b.posterAt;
}

function checkEdits({ start, end, posterAt }: VideoEdits, seconds: number): void {
  const { shortestSeconds } = VIDEO_LIMITS;
  const last = Math.min(end ?? Infinity, seconds);
  if ((start > 0 || end !== null) && last - start < shortestSeconds - 0.001) {
    const field = end !== null && end <= seconds ? 'end' : 'start';
    throw invalidField(field, `The trim must leave at least ${shortestSeconds} seconds of video.`);
  }
  if (posterAt !== null && (posterAt < start || posterAt > last))
    throw invalidField(
      'posterAt',
      'The poster frame must be in the part of the video that is kept.',
    );
}

export abstract class VideoStore {
  /** Changes whenever what viewers get of any video does. */
  abstract revision(): Promise<string>;
  abstract find(key: string): Promise<Video | null>;
  abstract byKeys(keys: string[]): Promise<Video[]>;
  /** The video that a clip or a poster was made from, even if newer files have replaced it. */
  abstract byFile(key: string): Promise<Video | null>;
  /** Those that are not ready, oldest first. */
  abstract unfinished(): Promise<Video[]>;
  abstract save(video: Video): Promise<void>;
}
