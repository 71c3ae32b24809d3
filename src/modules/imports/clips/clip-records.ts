/** The clip that a drill got from a dropped folder. It counts while the drill holds that video. */
export interface ClipRecord {
  drillUid: number;
  video: string;
  /** With the folders that it was dropped in. */
  path: string;
  fingerprint: string;
  /** The drill was made for this clip, and the owner has yet to go through it. */
  awaitsReview: boolean;
}

export abstract class ClipRecords {
  /** In the order in which their drills were made. */
  abstract all(): Promise<ClipRecord[]>;
  abstract save(clip: ClipRecord): Promise<void>;
  abstract markReviewed(drillUid: number): Promise<void>;
}
