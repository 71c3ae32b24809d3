import type { Sort } from '../../../shared/drills/filters';
import { type Problem, problemsAt } from '../../../shared/planning/problems';
import type { DrillSummary } from './drill-summary';
import { fold } from './search-text';
import { BitSet } from './search/bit-set';
import { type Facts, hasFacts } from './search/facts';
import { fitOf } from './search/fit';
import type { Listing } from './search/listing';
import { Matcher, type Matches } from './search/matcher';
import { joinPages, Order, type Position } from './search/order';
import type { PhraseBook } from './search/phrase-book';
import {
  asksForSomething,
  type Reading,
  type ReadingOptions,
  readSearch,
  type Want,
} from './search/reading';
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
  items: Listing[];
  total: number;
  /** Whether any of the words led to the second index and not to this one. */
  hasOwnWords: boolean;
  /** Where the next page starts, if there is one. */
  next: Position | null;
}

/** An index, and the places in it that the viewer may see. */
interface Part {
  index: DrillIndex;
  visible: BitSet;
}

type PartMatches = Matches & { index: DrillIndex };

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
    const parts: Part[] = [
      { index: this, visible: filter.withUnpublished ? this.allPlaces : this.publishedPlaces },
      ...(own ? [{ index: own, visible: own.allPlaces }] : []),
    ];
    const unranked = ({ index, visible }: Part): Omit<PartMatches, 'usesFilters'> => ({
      index,
      places: narrowed(index, visible, filter),
      // Without words, a list is newest first unless relevance is asked for by name.
      scoreOf: filter.sort === 'relevance' ? (at) => fitOf(index.at(at).summary, filter) : () => 0,
    });
    const [matches, understood, hasOwnWords] = filter.q?.trim()
      ? this.searchWords(filter.q, filter, parts)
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
    const reading = this.read(q, [{ index: this, visible }], { isGameAWord: true });
    // These are not ranked, so "soccer" has to find "Soccer Tennis" and not everything.
    const places = asksForSomething(reading)
      ? this.matcher.match(reading, visible).places
      : this.matcher.containing(reading.terms, visible);
    return places.first(Infinity, () => true).map((at) => this.at(at).uid);
  }

  /** Whether a synonym with this meaning would find any drill, published or not. */
  canMean(meaning: string): boolean {
    const reading = this.read(meaning, [{ index: this, visible: this.allPlaces }], {
      isMeaning: true,
    });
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
  private searchWords(
    q: string,
    filter: DrillFilter,
    parts: Part[],
  ): [PartMatches[], Understood, hasOwnWords: boolean] {
    const attempt = (words: string, isGameAWord = false): [Reading, PartMatches[]] => {
      const reading = this.read(words, parts, { isGameAWord });
      const found = parts.map(({ index, visible }) => {
        const matches = index.matcher.match(reading, visible);
        return { ...matches, index, places: narrowed(index, matches.places, filter) };
      });
      if (areEmpty(found) && reading.filters.some(({ value }) => value === 'game'))
        return attempt(words, true);
      return [reading, found];
    };
    let [reading, matches] = attempt(q);
    const typed = reading;

    let mended = areEmpty(matches) ? this.mend(q, typed, parts) : null;
    if (mended) [reading, matches] = attempt(mended);
    if (mended && areEmpty(matches)) {
      // That didn't help, so only a word of the game is worth the guess: "cops" is not "cope".
      mended = this.mend(q, typed, parts, [this.book.vocabulary]);
      [reading, matches] = attempt(mended ?? q);
    }

    const isShort = areEmpty(matches);
    if (isShort) {
      const nearest = parts.map(({ index, visible }) => ({
        ...index.matcher.nearest(reading, narrowed(index, visible, filter)),
        index,
      }));
      const best = Math.max(...nearest.map(({ closeness }) => closeness));
      matches = nearest.filter(({ closeness }) => closeness === best);
    }

    const hasAny = !areEmpty(matches);
    const usesFilters = matches.some((it) => it.usesFilters && !(hasAny && it.places.isEmpty));
    const { filters } = hasAny ? reading : typed;
    return [
      matches,
      {
        correctedQuery: hasAny ? mended : null,
        wordFilters: (usesFilters ? filters : []).map(({ name, value, label, qWithout }) => ({
          name,
          value,
          label,
          qWithout,
        })),
        isNearest: isShort && hasAny,
        problem: problemFor(reading, filter.age),
      },
      isShort &&
        parts.length > 1 &&
        this.missing(reading, parts).length < this.missing(reading, parts.slice(0, 1)).length,
    ];
  }

  private read(q: string, parts: Part[], options: ReadingOptions): Reading {
    const knows = (stem: string): boolean =>
      parts.some(({ index, visible }) => index.matcher.knows(stem, visible));
    return readSearch(q, this.book, knows, options);
  }

  /** What is asked for that none of the parts has. */
  private missing(reading: Reading, parts: Part[]): Want[] {
    return parts.reduce(
      (wants, { index, visible }) => index.matcher.missing({ ...reading, wants }, visible),
      reading.wants,
    );
  }

  private mend(q: string, reading: Reading, parts: Part[], among?: Vocabulary[]): string | null {
    const suspects = this.missing(reading, parts)
      .flatMap(({ words, isTerm }) => (isTerm || words.length > 1 ? [] : words))
      .map(({ text }) => text);
    if (suspects.length === 0) return null;
    const vocabularies = among ?? parts.map(({ index }) => index.vocabulary);
    return mendTypos(fold(q).trim().replace(/\s+/g, ' '), suspects, ...vocabularies);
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

  /** Without the words of the library's drafts. */
  get vocabulary(): Vocabulary {
    return (this.builtVocabulary ??= vocabularyOf(
      this.all.flatMap(({ summary, searchText }) =>
        summary.published || summary.own ? searchText : [],
      ),
      this.book.spellings,
    ));
  }

  private get matcher(): Matcher {
    return (this.builtMatcher ??= new Matcher(this.all));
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

function areEmpty(matches: Matches[]): boolean {
  return matches.every(({ places }) => places.isEmpty);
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
