const LONGEST_KEPT = 80;

/** The text to count for a search that found nothing, or null if it could point to a person. */
export function missedSearchText(terms: string[]): string | null {
  const text = terms.join(' ');
  const looksPersonal = text.includes('@') || /(\d[ ().-]*){7}/.test(text);
  return text.length < 3 || text.length > LONGEST_KEPT || looksPersonal ? null : text;
}

/** What visitors wanted and did not get. The analytics module reports on it. */
export abstract class DemandLog {
  /** Keeps at most `mostKept` texts, dropping the rarest and oldest. */
  abstract countMissedSearch(text: string, now: Date, mostKept: number): Promise<void>;
  abstract missedSearches(): Promise<string[]>;
  abstract forgetMissedSearches(texts: string[]): Promise<void>;
  abstract noteLockedHit(userId: string, drillUid: number, now: Date): Promise<void>;
  /**
   * Credits an upgrade to the locked drill that the member last tried, if that was after `since`.
   */
  abstract creditUpgrade(userId: string, since: Date): Promise<void>;
  abstract lockedHitSince(userId: string, since: Date): Promise<number | null>;
  abstract publishedId(drillUid: number): Promise<string | null>;
  abstract lastLockedHit(userId: string): Promise<{ drillId: string; at: Date } | null>;
}
