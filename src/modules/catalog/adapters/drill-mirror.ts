import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../../platform/database/database';
import { DrillIndex } from '../domain/drill-index';
import type { DrillSummary } from '../domain/drill-summary';
import type { OwnSynonym, SynonymStore } from '../domain/own-synonyms';
import { type Listing, stemsOf } from '../domain/search/listing';
import { PhraseBook } from '../domain/search/phrase-book';
import { SUMMARY } from './drill-sql';
import { type Share, sharing, withSharedValues } from './shared-values';

/** `stamp` is the row's `xmin`, which every write to it changes, whoever makes that write. */
type Stamped = Listing & { stamp: string };

/** Other requests get their turn between batches. */
const BATCH = 250;

/** Keeps every drill's listing in memory, and after an edit reads only the rows that changed. */
export class DrillMirror {
  private known = new Map<number, Stamped>();
  private book?: { synonyms: OwnSynonym[]; value: PhraseBook };

  constructor(
    private readonly db: Database,
    private readonly synonyms: SynonymStore,
  ) {}

  async refresh(): Promise<DrillIndex> {
    const stamps = await this.db.query<{ uid: number; stamp: string }>(
      'select uid, xmin::text as stamp from drills',
    );
    const current = new Map<number, Stamped>();
    const changed: number[] = [];
    for (const { uid, stamp } of stamps) {
      const listing = this.known.get(uid);
      if (listing?.stamp === stamp) current.set(uid, listing);
      else changed.push(uid);
    }
    const share = sharing();
    for (let at = 0; at < changed.length; at += BATCH) {
      for (const listing of await this.read(changed.slice(at, at + BATCH), share))
        current.set(listing.uid, listing);
    }
    this.known = current;
    return new DrillIndex([...current.values()], await this.phraseBook());
  }

  private async phraseBook(): Promise<PhraseBook> {
    const synonyms = await this.synonyms.all();
    if (!this.book || !isDeepStrictEqual(this.book.synonyms, synonyms))
      this.book = { synonyms, value: new PhraseBook(synonyms) };
    return this.book.value;
  }

  private async read(uids: number[], share: Share): Promise<Stamped[]> {
    const rows = await this.db.query<DrillSummary & Omit<Stamped, 'summary' | 'stems'>>(
      `select ${SUMMARY}, d.uid, d.xmin::text as stamp, d.search_title as "searchTitle",
         d.search_text as "searchText", d.search_tags as "searchTags"
       from drills d where d.uid = any($1)`,
      [uids],
    );
    return rows.map(({ uid, stamp, searchTitle, searchText, searchTags, ...summary }) => ({
      uid,
      stamp,
      searchTitle,
      searchText,
      searchTags: searchTags.map(share),
      summary: withSharedValues(summary, share),
      stems: stemsOf(summary),
    }));
  }
}
