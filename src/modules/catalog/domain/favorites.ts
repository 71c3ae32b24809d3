export interface Collection {
  id: string;
  name: string;
  drillIds: string[];
}

export interface Favorite {
  uid: number;
  savedAt: Date;
}

export interface FavoriteSelection {
  collectionId?: string;
  after?: Favorite;
  limit?: number;
}

/**
 * Lists and counts hold published drills and the member's own. A favorite comes back when its drill is
 * published again, or restored.
 */
export abstract class FavoriteStore {
  /** Newest first. */
  abstract list(userId: string, selection: FavoriteSelection): Promise<Favorite[]>;
  abstract count(userId: string, collectionId?: string): Promise<number>;
  abstract ids(userId: string): Promise<string[]>;
  /** Those of the drills that are not among the member's favorites. */
  abstract notSaved(userId: string, drillUids: number[]): Promise<number[]>;
  abstract add(userId: string, drillUids: number[], now: Date): Promise<void>;
  /** Also takes the drill out of the member's collections, and notes where it was. */
  abstract remove(userId: string, drillUid: number, now: Date): Promise<void>;
  /** Undoes `remove`, if its note is still there. */
  abstract putBack(userId: string, drillUid: number): Promise<void>;
  /** Keeps the member's latest notes only. */
  abstract trimRemoved(userId: string, most: number): Promise<void>;
  abstract forgetRemoved(before: Date): Promise<void>;
}

export abstract class CollectionStore {
  abstract of(userId: string): Promise<Collection[]>;
  /** Null if there is no such collection. */
  abstract ownerOf(id: string): Promise<string | null>;
  abstract create(userId: string, id: string, name: string, now: Date): Promise<void>;
  abstract rename(id: string, name: string): Promise<void>;
  abstract delete(id: string): Promise<void>;
  abstract addDrill(userId: string, id: string, drillUid: number): Promise<void>;
  abstract removeDrill(id: string, drillUid: number): Promise<void>;
}
