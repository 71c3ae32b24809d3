import type { Sort } from '../../../shared/drills/filters';
import { type Problem, problemsAt } from '../../../shared/planning/problems';
import type { DrillSummary } from './drill-summary';
import { fold } from './search-text';
import { BitSet } from './search/bit-set';
import { type Facts, hasFacts } from './search/facts';
import type { Listing } from './search/listing';
import { Matcher, type Matches } from './search/matcher';
import { Order, type Position } from './search/order';
import type { PhraseBook } from './search/phrase-book';
import { asksForSomething, type Reading, type ReadingOptions, readSearch } from './search/reading';
import { mendTypos, type Vocabulary, vocabularyOf } from './search/spelling';
import type { ShownFilter } from './search/word-filters';

export interface DrillFilter extends Facts {
  q?: string;
  tag?: string;
  category?: string;
  sort?: Sort;
}

/** What was made of a search's words. */
export interface Understood {
  correctedQuery: string | null;
  wordFilters: ShownFilter[];
  isNearest: boolean;
  problem: Pick<Problem, 'id' | 'title' | 'ageMin' | 'ageMax'> | null;
}

interface SearchPage extends Understood {
  items: DrillSummary[];
  total: number;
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

/** The whole library as lists show it, at one moment. It holds nothing that is ever locked. */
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
  private vocabulary?: Vocabulary;

  constructor(
    listings: Listing[],
    private readonly book: PhraseBook,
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

  search(
    filter: DrillFilter & { withUnpublished: boolean },
    after: Position | null,
    limit: number,
  ): SearchPage {
    const visible = filter.withUnpublished ? this.allPlaces : this.publishedPlaces;
    const [matches, understood] = filter.q?.trim()
      ? this.searchWords(filter.q, filter, visible)
      : [{ places: this.narrowed(visible, filter), scoreOf: () => 0 }, NO_WORDS];
    const { items, next } = this.order.page(matches, filter.sort ?? 'relevance', after, limit);
    return {
      items: items.map(({ summary }) => summary),
      total: matches.places.size,
      next,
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
    return places.first(Infinity, () => true).map((at) => this.at(at).uid);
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
      .first(RELATED_AMONG, (at) => this.at(at).uid !== uid)
      .map((at) => {
        const { summary } = this.at(at);
        return {
          summary,
          shared: categories.filter((it) => summary.categories.includes(it)).length,
        };
      })
      .sort((a, b) => b.shared - a.shared)
      .slice(0, limit)
      .map(({ summary }) => summary);
  }

  /** Tries the words as they are, then with their typos mended, and then settles for the nearest. */
  private searchWords(q: string, filter: DrillFilter, visible: BitSet): [Matches, Understood] {
    const attempt = (words: string, isGameAWord = false): [Reading, Matches] => {
      const reading = this.read(words, visible, { isGameAWord });
      const found = this.matcher.match(reading, visible);
      const places = this.narrowed(found.places, filter);
      if (places.isEmpty && reading.filters.some(({ value }) => value === 'game'))
        return attempt(words, true);
      return [reading, { ...found, places }];
    };
    let [reading, matches] = attempt(q);
    const typed = reading;

    const mended = matches.places.isEmpty ? this.mend(q, typed, visible) : null;
    if (mended) [reading, matches] = attempt(mended);

    const isShort = matches.places.isEmpty;
    if (isShort) matches = this.matcher.nearest(reading, this.narrowed(visible, filter));

    const hasAny = !matches.places.isEmpty;
    const { filters } = hasAny ? reading : typed;
    return [
      matches,
      {
        correctedQuery: hasAny ? mended : null,
        wordFilters: (matches.usesFilters ? filters : []).map(
          ({ name, value, label, qWithout }) => ({
            name,
            value,
            label,
            qWithout,
          }),
        ),
        isNearest: isShort && hasAny,
        problem: problemFor(reading, filter.age),
      },
    ];
  }

  private read(q: string, visible: BitSet, options: ReadingOptions): Reading {
    return readSearch(q, this.book, (stem) => this.matcher.knows(stem, visible), options);
  }

  private mend(q: string, reading: Reading, visible: BitSet): string | null {
    const suspects = this.matcher
      .missing(reading, visible)
      .flatMap(({ words, isTerm }) => (isTerm || words.length > 1 ? [] : words))
      .map(({ text }) => text);
    if (suspects.length === 0) return null;
    this.vocabulary ??= vocabularyOf(
      this.published.map(({ searchText }) => searchText),
      this.book.spellings,
    );
    return mendTypos(fold(q).trim().replace(/\s+/g, ' '), suspects, this.vocabulary);
  }

  /** Reads only the drills at these places, because touching each one is slow. */
  private narrowed(places: BitSet, filter: DrillFilter): BitSet {
    if (!hasFilters(filter)) return places;
    const { tag, category } = filter;
    const foldedTag = fold(tag ?? '');
    return places.filter((at) => {
      const { searchTags, summary } = this.at(at);
      return (
        (!tag || searchTags.includes(foldedTag)) &&
        (!category || summary.categories.includes(category)) &&
        hasFacts(summary, filter)
      );
    });
  }

  /** The result is cached for good, so never pass a category that a visitor typed. */
  private inCategory(category: string): BitSet {
    const places =
      this.categoryPlaces.get(category) ??
      BitSet.where(this.all, ({ summary }) => summary.categories.includes(category));
    this.categoryPlaces.set(category, places);
    return places;
  }

  private at(place: number): Listing {
    const listing = this.all[place];
    if (!listing) throw new RangeError(`No drill is at place ${place}`);
    return listing;
  }

  private get matcher(): Matcher {
    return (this.builtMatcher ??= new Matcher(this.all));
  }
}

/** Whether anything but the words narrows the list. */
export function hasFilters(filter: DrillFilter): boolean {
  const { tag, category, age, players, phase, minutes, free } = filter;
  return [tag, category, age, players, phase, minutes, free].some(Boolean);
}

/** None at an age for which the planner has no such practice. */
function problemFor({ problem, filters }: Reading, chosenAge?: number): Understood['problem'] {
  if (!problem) return null;
  const age = chosenAge ?? filters.find(({ name }) => name === 'age')?.facts[0]?.age;
  if (age !== undefined && !problemsAt(age).includes(problem)) return null;
  const { id, title, ageMin, ageMax } = problem;
  return { id, title, ageMin, ageMax };
}
