export interface PicturedDrill {
  uid: number;
  isPro: boolean;
  published: boolean;
  diagram: unknown;
}

/** Which uploads and pictures the drills have. */
export abstract class DrillMediaRecords {
  /** The key of every upload that some drill has, published or not. */
  abstract uploadsInUse(): Promise<string[]>;
  /** Whether a published drill has this upload as its video or thumbnail. */
  abstract isOnPublishedDrill(key: string): Promise<boolean>;
  /** Whether published drills have this upload as their video, and all of them are Pro. */
  abstract isOnlyOnProDrills(key: string): Promise<boolean>;
  /** A drill that has this picture as its thumbnail now: a published one, if there is any. */
  abstract drillShowing(digest: string, isPro: boolean | null): Promise<PicturedDrill | null>;
  abstract png(uid: number, name: string): Promise<Buffer | null>;
  /** Replaces the drill's earlier PNG, unless its picture no longer has this digest. */
  abstract keepPng(uid: number, digest: string, name: string, png: Buffer): Promise<void>;
}
