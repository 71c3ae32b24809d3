// Puts drills in order and cuts pages from them.
import type { Sort } from '../../../../shared/drills/filters';
import { LIMITS } from '../../../../shared/input/limits';
import type { BitSet } from './bit-set';
import type { Listing } from './listing';

/** A place in an order: by a rank, highest first, or by a title. Drills that tie are newest first. */
export type Position = [key: number | string, date: number, uid: number];

interface Page {
  items: { listing: Listing; position: Position }[];
  hasMore: boolean;
}

/** So much of a title decides its place. It has to fit in a cursor. */
const TITLE_KEY = /^.{0,80}/su;

const alphabetically = new Intl.Collator('en', { numeric: true }).compare;

/** A draft that was never published is sorted by when it was created. */
function dateOf({ summary }: Listing): number {
  return (summary.firstPublishedAt ?? summary.createdAt).getTime();
}

function titleKey({ searchTitle }: Listing): string {
  return TITLE_KEY.exec(searchTitle)?.[0] ?? '';
}

/** One page from the pages that several indexes give for the same cursor. */
export function joinPages(
  pages: Page[],
  limit: number,
): { items: Listing[]; next: Position | null } {
  const all = pages.reduce<Page['items']>((joined, { items }) => joined.concat(items), []);
  if (pages.length > 1) all.sort((a, b) => inOrder(a.position, b.position));
  const items = all.slice(0, limit);
  const hasMore = all.length > limit || pages.some((page) => page.hasMore);
  return {
    items: items.map(({ listing }) => listing),
    next: hasMore ? (items.at(-1)?.position ?? null) : null,
  };
}

function inOrder([key, date, uid]: Position, other: Position): number {
  const byKey =
    typeof key === 'string' ? alphabetically(key, String(other[0])) : Number(other[0]) - key;
  return byKey || other[1] - date || other[2] - uid;
}

export class Order {
  /** Newest first. A drill's place is its position here. */
  readonly all: readonly Listing[];
  private readonly dates: Float64Array;
  private titles?: { keys: string[]; ranks: number[] };

  constructor(listings: Listing[]) {
    this.all = listings.toSorted((a, b) => dateOf(b) - dateOf(a) || b.uid - a.uid);
    this.dates = Float64Array.from(this.all, dateOf);
  }

  at(place: number): Listing {
    const listing = this.all[place];
    if (!listing) throw new RangeError(`No drill is at place ${place}`);
    return listing;
  }

  page(
    { places, scoreOf }: { places: BitSet; scoreOf: (at: number) => number },
    sort: Sort,
    after: Position | null,
    limit: number,
  ): Page {
    const rankOf = sort === 'relevance' ? scoreOf : this.ranking(sort);
    const [lastRank, firstPlace] = after ? this.resume(after) : [Infinity, 0];
    // The best so far, in order. One more than a page tells whether another follows.
    const best: { at: number; rank: number }[] = [];
    let toBeat = -Infinity;
    places.first(Infinity, (at) => {
      const rank = rankOf(at);
      if (rank <= toBeat || rank > lastRank || (rank === lastRank && at < firstPlace)) return false;
      best.splice(best.findLastIndex((it) => it.rank >= rank) + 1, 0, { at, rank });
      if (best.length > limit + 1) best.pop();
      toBeat = best[limit]?.rank ?? -Infinity;
      return false;
    });
    const items = best.slice(0, limit).map(({ at, rank }): Page['items'][number] => {
      const listing = this.at(at);
      const key = sort === 'title' ? titleKey(listing) : rank;
      return { listing, position: [key, this.dates[at] ?? 0, listing.uid] };
    });
    return { items, hasMore: best.length > limit };
  }

  private ranking(sort: Exclude<Sort, 'relevance'>): (at: number) => number {
    if (sort === 'newest') return () => 0;
    // A drill that states no length comes last.
    if (sort === 'shortest') return (at) => -(this.all[at]?.summary.minutes ?? LIMITS.minutes + 1);
    const { ranks } = this.byTitle();
    return (at) => ranks[at] ?? 0;
  }

  /** The rank at which the last page ended, and the first place of that rank that it didn't reach. */
  private resume([key, date, uid]: Position): [rank: number, place: number] {
    const older = this.all.findIndex((it) => (dateOf(it) - date || it.uid - uid) < 0);
    const place = older < 0 ? this.all.length : older;
    if (typeof key === 'number') return [key, place];
    const { keys } = this.byTitle();
    const same = keys.indexOf(key);
    if (same >= 0) return [-same, place];
    // That drill has been renamed or deleted since.
    return [-keys.filter((it) => alphabetically(it, key) < 0).length, 0];
  }

  private byTitle(): { keys: string[]; ranks: number[] } {
    if (this.titles) return this.titles;
    const keys = [...new Set(this.all.map(titleKey))].sort(alphabetically);
    const rankOf = new Map(keys.map((key, at) => [key, -at]));
    return (this.titles = { keys, ranks: this.all.map((it) => rankOf.get(titleKey(it)) ?? 0) });
  }
}
