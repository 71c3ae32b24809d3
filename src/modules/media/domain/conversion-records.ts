export interface Claim {
  /** The video's. */
  key: string;
  token: string;
}

/** Which video is being converted. There is one claim at a time, across all instances. */
export abstract class ConversionClaims {
  /** Whether a video waits, or has a preview that is not of this length. */
  abstract isAnyDue(previewSeconds: number | null): Promise<boolean>;
  /** Null if nothing is due, or another claim stands. A claim lapses unless it is renewed. */
  abstract claimNext(previewSeconds: number | null): Promise<Claim | null>;
  /** False once the claim has gone to another instance, or the video is gone. */
  abstract renew(claim: Claim, progress: number): Promise<boolean>;
  abstract release(claim: Claim): Promise<void>;
}

/** The stored files that were made from videos. */
export abstract class VideoFileRecords {
  /** Before the file is written. It counts as unused until `useOnly` names it. */
  abstract add(video: string, file: { key: string; bytes: number }, now: Date): Promise<void>;
  abstract useOnly(video: string, keys: string[], now: Date): Promise<void>;
  /** Those that have been unused since before that time, and those of deleted videos. */
  abstract unused(before: Date): Promise<string[]>;
  abstract remove(key: string): Promise<void>;
}
