import type { DrillSummary } from './drill-summary';
import { fold } from './search-text';

/** A drill's public side, with the folded texts by which it is found. */
export interface Listing {
  uid: number;
  summary: DrillSummary;
  searchTitle: string;
  searchText: string;
  searchTags: string[];
}

export interface DrillFilter {
  terms: string[];
  tag?: string;
  category?: string;
  age?: number;
  players?: number;
  withUnpublished: boolean;
}

/** A place in the order of a search: best title match first, then newest first. */
export type Position = [titleMatch: number, createdAt: number, uid: number];

export interface SearchPage {
  items: DrillSummary[];
  total: number;
  /** Where the next page starts, if there is one. */
  next: Position | null;
}

const BEST_MATCH = 3;
/** Related drills are the closest among this many of the newest that share a category. */
const RELATED_AMONG = 100;

/** The whole library as lists show it, at one moment. It holds nothing that is ever locked. */
export class DrillIndex {
  /** Newest first. */
  readonly all: readonly Listing[];
  readonly published: readonly Listing[];

  constructor(listings: Listing[]) {
    this.all = listings.toSorted(
      (a, b) => b.summary.createdAt.getTime() - a.summary.createdAt.getTime() || b.uid - a.uid,
    );
    this.published = this.all.filter(({ summary }) => summary.published);
  }

  search(filter: DrillFilter, after: Position | null, limit: number): SearchPage {
    const hits = this.matching(filter);
    const phrase = filter.terms.join(' ');
    // One more than a page of each rank is enough to fill the page and to know if another follows.
    const ranks = Array.from({ length: BEST_MATCH + 1 }, (): [Position, DrillSummary][] => []);
    const topRank = Math.min(after?.[0] ?? BEST_MATCH, phrase ? BEST_MATCH : 0);
    for (const { uid, summary, searchTitle } of hits) {
      const match = phrase ? titleMatch(searchTitle, filter.terms, phrase) : 0;
      const rank = ranks[match];
      if (!rank || rank.length > limit) continue;
      const position: Position = [match, summary.createdAt.getTime(), uid];
      if (after && !comesAfter(position, after)) continue;
      if (rank.push([position, summary]) > limit && match === topRank) break;
    }
    const found = ranks.reverse().flat();
    return {
      items: found.slice(0, limit).map(([, summary]) => summary),
      total: hits.length,
      next: found.length > limit ? (found[limit - 1]?.[0] ?? null) : null,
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

  private matching(filter: DrillFilter): readonly Listing[] {
    const { terms, tag, category, age, players, withUnpublished } = filter;
    let hits = withUnpublished ? this.all : this.published;
    // A longer term usually leaves fewer drills for the next one.
    for (const term of terms.toSorted((a, b) => b.length - a.length))
      hits = hits.filter(({ searchText }) => searchText.includes(term));
    if (tag) {
      const folded = fold(tag);
      hits = hits.filter(({ searchTags }) => searchTags.includes(folded));
    }
    if (category) hits = hits.filter(({ summary }) => summary.categories.includes(category));
    if (age !== undefined)
      hits = hits.filter(({ summary }) => isWithin(age, summary.ageMin, summary.ageMax));
    if (players !== undefined)
      hits = hits.filter(({ summary }) =>
        isWithin(players, summary.playersMin, summary.playersMax),
      );
    return hits;
  }
}

/** One open end is a range. Two are an unknown, which is never passed off as a fit. */
function isWithin(value: number, min: number | null, max: number | null): boolean {
  return (min !== null || max !== null) && value >= (min ?? value) && value <= (max ?? value);
}

/** 3 if the title has the very phrase, 2 if it has every term, 1 if it has some, else 0. */
function titleMatch(title: string, terms: string[], phrase: string): number {
  if (title.includes(phrase)) return BEST_MATCH;
  let found = 0;
  for (const term of terms) if (title.includes(term)) found += 1;
  return found === terms.length ? 2 : Math.min(found, 1);
}

function comesAfter(a: Position, b: Position): boolean {
  return (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
}
