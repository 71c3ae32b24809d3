import type { Paper } from '../../../shared/paper';

export interface CardVersion {
  drillUid: number;
  paper: Paper;
  /** A hash of all that the file depends on. */
  fingerprint: string;
}

/**
 * The record of the files that the site makes for download. A record is written before its file,
 * and a key is never used again, so a file without a record can always be deleted.
 */
export abstract class GeneratedFiles {
  /** Notes that a card is being linked to. Gives its key, which is `newKey` the first time. */
  abstract useCard(card: CardVersion, newKey: string, now: Date): Promise<string>;
  /** A file that is linked to once. */
  abstract addSingleUse(key: string, now: Date): Promise<void>;
  /** True for the one caller who may make the file until then. */
  abstract claim(key: string, now: Date, until: Date): Promise<boolean>;
  abstract release(key: string): Promise<void>;
  /**
   * Forgets what was last used before `linksExpired`, except the latest card of each drill and
   * paper if it was used after `idle`. Gives the keys that remain.
   */
  abstract prune(linksExpired: Date, idle: Date): Promise<Set<string>>;
}
