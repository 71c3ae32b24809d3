import type { Period } from './calendar';
import type { StandingChange, StandingCount } from './revenue';

export interface UpgradeDrill {
  id: string;
  title: string;
  upgrades: number;
}

export interface MissedSearch {
  query: string;
  count: number;
}

export interface UnmetRequest {
  wanted: string;
  condition: string;
  count: number;
}

export abstract class SiteFigures {
  abstract userCount(before?: Date): Promise<number>;
  abstract signUpsIn(periods: Period[]): Promise<number[]>;
  /** Leaves out members who have never had a subscription or a gift. */
  abstract standings(): Promise<StandingCount[]>;
  /** The periods must adjoin. `withEarlier` adds all changes before them, as period 0. */
  abstract standingChanges(periods: Period[], withEarlier: boolean): Promise<StandingChange[]>;
  abstract publishedDrills(): Promise<{ proDrills: number; freeDrills: number }>;
  abstract upgradeDrills(limit: number): Promise<UpgradeDrill[]>;
  abstract missedSearches(limit: number): Promise<MissedSearch[]>;
  abstract unmetRequests(limit: number): Promise<UnmetRequest[]>;
}
