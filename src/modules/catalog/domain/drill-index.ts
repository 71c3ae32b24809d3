import type { DrillSummary } from './drill-summary';
import { fold } from './search-text';
import { WordIndex } from './word-index';

/** A drill's public side, with the folded texts by which it is found. */
export interface Listing {
  uid: number;
  summary: DrillSummary;
  searchTitle: string;
  searchText: string;
  searchTags: string[];
}

interface DrillFilter {
  terms: string[];
  tag?: string;
  category?: string;
  age?: number;
  players?: number;
  withUnpublished: boolean;
}

/** A place in the order of a search: best title match first, then newest first. */
export type Position = [titleMatch: number, createdAt: number, uid: number];

interface SearchPage {
  items: DrillSummary[];
  total: number;
  /** Where the next page starts, if there is one. */
  next: Position | null;
}

/** A title ranks 3 if it has the very phrase, 2 if it has every term, 1 if it has some, else 0. */
const BEST_MATCH = 3;
/** Related drills are the closest among this many of the newest that share a category. */
const RELATED_AMONG = 100;

/** The whole library as lists show it, at one moment. It holds nothing that is ever locked. */
export class DrillIndex {
  /** Newest first. */
  readonly all: readonly Listing[];
  readonly published: readonly Listing[];

  private readonly isPublished: boolean[];
  private readonly byId: Map<string, Listing>;
  private words?: { inText: WordIndex; inTitle: WordIndex };

  constructor(listings: Listing[]) {
    this.all = listings.toSorted(
      (a, b) => b.summary.createdAt.getTime() - a.summary.createdAt.getTime() || b.uid - a.uid,
    );
    this.published = this.all.filter(({ summary }) => summary.published);
    this.isPublished = this.all.map(({ summary }) => summary.published);
    this.byId = new Map(this.published.map((listing) => [listing.summary.id, listing]));
  }

  /** By its present id, if it is published. */
  find(id: string): Listing | undefined {
    return this.byId.get(id);
  }

  /** Drills lie all over memory, so this reads only those that a filter or the page needs. */
  search(filter: DrillFilter, after: Position | null, limit: number): SearchPage {
    const { terms, withUnpublished } = filter;
    const phrase = terms.join(' ');
    const inText = phrase ? this.wordIndexes().inText.count(terms) : null;
    const inTitle = phrase ? this.wordIndexes().inTitle.count(terms) : null;
    const hasFacts = factsTest(filter);

    // One more than a page of each rank is enough to fill the page and to know if another follows.
    const ranks = Array.from({ length: BEST_MATCH + 1 }, (): [Position, DrillSummary][] => []);
    const isFull = (rank: number): boolean => (ranks[rank]?.length ?? 0) > limit;
    let total = 0;
    for (let at = 0; at < this.all.length; at += 1) {
      if (inText && inText[at] !== terms.length) continue;
      const listing = this.all[at];
      if (!listing || !(withUnpublished || this.isPublished[at])) continue;
      if (hasFacts && !hasFacts(listing)) continue;
      total += 1;

      const found = inTitle?.[at] ?? 0;
      let rank = found > 0 && found === terms.length ? BEST_MATCH : Math.min(found, 1);
      if (isFull(rank)) continue;
      if (rank === BEST_MATCH && !listing.searchTitle.includes(phrase)) rank -= 1;
      if (isFull(rank)) continue;
      const position: Position = [rank, listing.summary.createdAt.getTime(), listing.uid];
      if (!after || comesAfter(position, after)) ranks[rank]?.push([position, listing.summary]);
    }
    const page = ranks.reverse().flat();
    return {
      items: page.slice(0, limit).map(([, summary]) => summary),
      total,
      next: page.length > limit ? (page[limit - 1]?.[0] ?? null) : null,
    };
  }

  related(uid: number, categories: string[], limit: number): DrillSummary[] {
    const candidates: { summary: DrillSummary; shared: number }[] = [];
    for (const { uid: other, summary } of this.published) {
      const shared = categories.filter((it) => summary.categories.includes(it)).length;
      if (other !== uid && shared > 0 && candidates.push({ summary, shared }) === RELATED_AMONG)
        break;
    }
    return candidates
      .sort((a, b) => b.shared - a.shared)
      .slice(0, limit)
      .map(({ summary }) => summary);
  }

  private wordIndexes(): { inText: WordIndex; inTitle: WordIndex } {
    return (this.words ??= {
      inText: new WordIndex(this.all.map(({ searchText }) => searchText)),
      inTitle: new WordIndex(this.all.map(({ searchTitle }) => searchTitle)),
    });
  }
}

/** Null if the filter asks for no fact. */
function factsTest({
  tag,
  category,
  age,
  players,
}: DrillFilter): ((it: Listing) => boolean) | null {
  if (!tag && !category && age === undefined && players === undefined) return null;
  const foldedTag = fold(tag ?? '');
  return ({ searchTags, summary }) =>
    (!tag || searchTags.includes(foldedTag)) &&
    (!category || summary.categories.includes(category)) &&
    (age === undefined || isWithin(age, summary.ageMin, summary.ageMax)) &&
    (players === undefined || isWithin(players, summary.playersMin, summary.playersMax));
}

/** One open end is a range. Two are an unknown, which is never passed off as a fit. */
function isWithin(value: number, min: number | null, max: number | null): boolean {
  return (min !== null || max !== null) && value >= (min ?? value) && value <= (max ?? value);
}

function comesAfter(a: Position, b: Position): boolean {
  return (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
}
