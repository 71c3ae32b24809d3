import type { UsedPlace } from './allowance';

export interface DownloadEvent {
  drillUid: number | null;
  userTier: 'free' | 'pro';
  usesAllowance: boolean;
  downloadedAt: Date;
}

export abstract class DownloadLog {
  abstract record(userId: string, event: DownloadEvent): Promise<void>;
  /** Oldest first. */
  abstract placesUsed(userId: string, since: Date): Promise<UsedPlace[]>;
  /** Newest first. */
  abstract of(userId: string, limit: number | null): Promise<DownloadEvent[]>;
  abstract countOf(userId: string): Promise<number>;
}
