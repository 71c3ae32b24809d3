import type { DrillSummary } from './drill-summary';

export interface Collection {
  id: string;
  name: string;
  drillIds: string[];
}

/** Lists show published drills only. A favorite comes back when its drill is published again. */
export abstract class FavoriteStore {
  /** Newest first. */
  abstract drills(userId: string): Promise<DrillSummary[]>;
  abstract ids(userId: string): Promise<string[]>;
  /** Takes current and former ids, and passes over those of no published drill. */
  abstract addAll(userId: string, drillIds: string[], now: Date): Promise<void>;
  abstract add(userId: string, drillUid: number, now: Date): Promise<void>;
  /** Also takes the drill out of the member's collections. */
  abstract remove(userId: string, drillUid: number): Promise<void>;
}

export abstract class CollectionStore {
  abstract of(userId: string): Promise<Collection[]>;
  abstract create(userId: string, id: string, name: string, now: Date): Promise<void>;
  abstract rename(id: string, name: string): Promise<void>;
  abstract delete(id: string): Promise<void>;
  abstract addDrill(userId: string, id: string, drillUid: number): Promise<void>;
  abstract removeDrill(id: string, drillUid: number): Promise<void>;
}
