import type { Period } from './calendar';

export interface DownloadsByTier {
  proDownloads: number;
  freeDownloads: number;
}

export interface DrillDownloads extends DownloadsByTier {
  id: string;
  title: string;
  isPro: boolean;
  total: number;
  last30Days: number;
  last7Days: number;
  previous7Days: number;
}

export interface DownloadTotals {
  total: number;
  byProMembers: number;
  byFreeMembers: number;
  ofProDrills: number;
  ofFreeDrills: number;
  ofDeletedDrills: number;
}

export abstract class DownloadFigures {
  abstract totals(): Promise<DownloadTotals>;
  /** For periods that may begin and end at any moment. */
  abstract countIn(periods: Period[]): Promise<number[]>;
  /** For periods that begin and end on a quarter of an hour. */
  abstract byTierIn(periods: Period[]): Promise<DownloadsByTier[]>;
  /** The keys of all drills, or of one page: the most downloaded first, and of equals the oldest. */
  abstract ranking(page?: { limit: number; offset: number }): Promise<number[]>;
  abstract drillCount(): Promise<number>;
  /** In the order of the keys, without any drill that has been deleted since. */
  abstract ofDrills(keys: number[], now: Date): Promise<DrillDownloads[]>;
}
