import type { Sort } from '../../../shared/drills/filters';
import type { DrillSummary } from './drill-summary';
import { fold } from './search-text';
import { BitSet } from './search/bit-set';
import { type Facts, hasFacts } from './search/facts';
import { fitOf } from './search/fit';
import type { Listing } from './search/listing';
import { Matcher } from './search/matcher';
import { joinPages, Order, type Position } from './search/order';
import type { PhraseBook } from './search/phrase-book';
import { asksForSomething, type Reading, type ReadingOptions } from './search/reading';
import { type Vocabulary, vocabularyOf } from './search/spelling';
import { type Part, type PartMatches, type Understood, WordSearch } from './search/word-search';

export interface DrillFilter extends Facts {
  q?: string;
  tag?: string;
  category?: string;
  sort?: Sort;
}

interface SearchPage extends Understood {
  items: Listing[];
  total: number;
  /** Whether any of the words led to the second index and not to this one. */
  hasOwnWords: boolean;
  /** Where the next page starts, if there is one. */
  next: Position | null;
}

const NO_WORDS: Understood = {
  correctedQuery: null,
  wordFilters: [],
  isNearest: false,
  problem: null,
};

/** Related drills are the closest among this many of the newest that share a category. */
const RELATED_AMONG = 100;

/** The whole library, or a coach's own drills, as lists show them at one moment. It holds nothing that is ever locked. */
export class DrillIndex {
  /** Newest first. */
  readonly all: readonly Listing[];
  readonly published: readonly Listing[];

  private readonly order: Order;
  private readonly allPlaces: BitSet;
  private readonly publishedPlaces: BitSet;
  private readonly byId: Map<string, Listing>;
  private readonly categoryPlaces = new Map<string, BitSet>();
  private builtMatcher?: Matcher;
  private builtVocabulary?: Vocabulary;

  constructor(
    listings: Listing[],
    readonly book: PhraseBook,
  ) {
    this.order = new Order(listings);
    this.all = this.order.all;
    this.published = this.all.filter(({ summary }) => summary.published);
    this.allPlaces = BitSet.where(this.all, () => true);
    this.publishedPlaces = BitSet.where(this.all, ({ summary }) => summary.published);
    this.byId = new Map(this.published.map((listing) => [listing.summary.id, listing]));
  }

  /** By its present id, if it is published. */
  find(id: string): Listing | undefined {
    return this.byId.get(id);
  }

  /** With `own`, that index's drills are ranked among these as if they were one list. */
  search(
    filter: DrillFilter & { withUnpublished: boolean },
    after: Position | null,
    limit: number,
    own: DrillIndex | null = null,
  ): SearchPage {
    const parts = [
      this.part(filter.withUnpublished ? this.allPlaces : this.publishedPlaces, filter),
      ...(own ? [own.part(own.allPlaces, filter)] : []),
    ];
    const unranked = ({
      index,
      visible,
      narrow,
    }: Part<DrillIndex>): Omit<PartMatches<DrillIndex>, 'usesFilters'> => ({
      index,
      places: narrow(visible),
      // Without words, a list is newest first unless relevance is asked for by name.
      scoreOf:
        filter.sort === 'relevance' ? (at) => fitOf(index.order.at(at).summary, filter) : () => 0,
    });
    const [matches, understood, hasOwnWords] = filter.q?.trim()
      ? new WordSearch(this.book, parts).find(filter.q, filter.age)
      : [parts.map(unranked), NO_WORDS, false];
    const sort = filter.sort ?? 'relevance';
    return {
      ...joinPages(
        matches.map((found) => found.index.order.page(found, sort, after, limit)),
        limit,
      ),
      total: matches.reduce((sum, { places }) => sum + places.size, 0),
      hasOwnWords,
      ...understood,
    };
  }

  /** The drills that have all of a search's words, with no typo mended and none that is only near. */
  uidsMatching(q: string, withUnpublished: boolean): number[] {
    const visible = withUnpublished ? this.allPlaces : this.publishedPlaces;
    const reading = this.read(q, visible, { isGameAWord: true });
    // These are not ranked, so "soccer" has to find "Soccer Tennis" and not everything.
    const places = asksForSomething(reading)
      ? this.matcher.match(reading, visible).places
      : this.matcher.containing(reading.terms, visible);
    return places.first(Infinity, () => true).map((at) => this.order.at(at).uid);
  }

  /** Whether a synonym with this meaning would find any drill, published or not. */
  canMean(meaning: string): boolean {
    const reading = this.read(meaning, this.allPlaces, { isMeaning: true });
    return asksForSomething(reading) && !this.matcher.match(reading, this.allPlaces).places.isEmpty;
  }

  related(uid: number, categories: string[], limit: number): DrillSummary[] {
    const sharing = categories.reduce(
      (places, category) => places.or(this.inCategory(category)),
      BitSet.none(this.all.length),
    );
    return sharing
      .and(this.publishedPlaces)
      .first(RELATED_AMONG, (at) => this.order.at(at).uid !== uid)
      .map((at) => {
        const { summary } = this.order.at(at);
        return {
          summary,
          shared: categories.filter((it) => summary.categories.includes(it)).length,
        };
      })
      .sort((a, b) => b.shared - a.shared)
      .slice(0, limit)
      .map(({ summary }) => summary);
  }

  private part(visible: BitSet, filter: DrillFilter): Part<DrillIndex> {
    return { index: this, visible, narrow: (places) => narrowed(this, places, filter) };
  }

  private read(q: string, visible: BitSet, options: ReadingOptions): Reading {
    return new WordSearch(this.book, [this.part(visible, {})]).read(q, options);
  }

  /** The result is cached for good, so never pass a category that a visitor typed. */
  private inCategory(category: string): BitSet {
    const places =
      this.categoryPlaces.get(category) ??
      BitSet.where(this.all, ({ summary }) => summary.categories.includes(category));
    this.categoryPlaces.set(category, places);
    return places;
  }

  /** Without the words of the library's drafts. */
  get vocabulary(): Vocabulary {
    return (this.builtVocabulary ??= vocabularyOf(
      this.all.flatMap(({ summary, searchText }) =>
        summary.published || summary.own ? searchText : [],
      ),
      this.book.spellings,
    ));
  }

  get matcher(): Matcher {
    return (this.builtMatcher ??= new Matcher(this.order));
  }
}

/** Reads only the drills at these places, because touching each one is slow. */
function narrowed({ all }: DrillIndex, places: BitSet, filter: DrillFilter): BitSet {
  if (!hasFilters(filter)) return places;
  const { tag, category } = filter;
  const foldedTag = fold(tag ?? '');
  return places.filter((at) => {
    const listing = all[at];
    return (
      listing !== undefined &&
      (!tag || listing.searchTags.includes(foldedTag)) &&
      (!category || listing.summary.categories.includes(category)) &&
      hasFacts(listing.summary, filter)
    );
  });
}

/** Whether anything but the words narrows the list. */
export function hasFilters(filter: DrillFilter): boolean {
  const { tag, category, age, players, phase, minutes, free } = filter;
  return [tag, category, age, players, phase, minutes, free].some(Boolean);
}
