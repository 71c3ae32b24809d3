import { type Problem, problemsAt } from '../../../../shared/planning/problems';
import { fold } from '../search-text';
import type { BitSet } from './bit-set';
import type { Matcher, Matches } from './matcher';
import type { PhraseBook } from './phrase-book';
import { type Reading, type ReadingOptions, readSearch, type Want } from './reading';
import { mendTypos, type Vocabulary } from './spelling';
import type { ShownFilter } from './word-filters';

/** What was made of a search's words. */
export interface Understood {
  correctedQuery: string | null;
  wordFilters: ShownFilter[];
  isNearest: boolean;
  problem: Pick<Problem, 'id' | 'title' | 'ageMin' | 'ageMax'> | null;
}

interface Searchable {
  matcher: Matcher;
  vocabulary: Vocabulary;
}

export interface Part<Index> {
  index: Index;
  /** The places in the index that the viewer may see. */
  visible: BitSet;
  /** Leaves the places that pass the filters which were chosen beside the words. */
  narrow: (places: BitSet) => BitSet;
}

export type PartMatches<Index> = Matches & { index: Index };

/** Searches the library's index, and a coach's own after it, as if they were one. */
export class WordSearch<Index extends Searchable> {
  constructor(
    private readonly book: PhraseBook,
    private readonly parts: Part<Index>[],
  ) {}

  /** Tries the words as they are, then with their typos mended, and then settles for the nearest. */
  find(q: string, chosenAge?: number): [PartMatches<Index>[], Understood, hasOwnWords: boolean] {
    let [reading, matches] = this.attempt(q);
    const typed = reading;

    let mended = areEmpty(matches) ? this.mend(q, typed) : null;
    if (mended) [reading, matches] = this.attempt(mended);
    if (mended && areEmpty(matches)) {
      // That didn't help, so only a word of the game is worth the guess: "cops" is not "cope".
      mended = this.mend(q, typed, [this.book.vocabulary]);
      [reading, matches] = this.attempt(mended ?? q);
    }

    const isShort = areEmpty(matches);
    if (isShort) matches = this.nearest(reading);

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
        problem: problemFor(reading, chosenAge),
      },
      isShort &&
        this.parts.length > 1 &&
        missing(reading, this.parts).length < missing(reading, this.parts.slice(0, 1)).length,
    ];
  }

  read(q: string, options: ReadingOptions): Reading {
    const knows = (stem: string): boolean =>
      this.parts.some(({ index, visible }) => index.matcher.knows(stem, visible));
    return readSearch(q, this.book, knows, options);
  }

  private attempt(words: string, isGameAWord = false): [Reading, PartMatches<Index>[]] {
    const reading = this.read(words, { isGameAWord });
    const found = this.parts.map(({ index, visible, narrow }) => {
      const matches = index.matcher.match(reading, visible);
      return { ...matches, index, places: narrow(matches.places) };
    });
    if (areEmpty(found) && reading.filters.some(({ value }) => value === 'game'))
      return this.attempt(words, true);
    return [reading, found];
  }

  private nearest(reading: Reading): PartMatches<Index>[] {
    const nearest = this.parts.map(({ index, visible, narrow }) => ({
      ...index.matcher.nearest(reading, narrow(visible)),
      index,
    }));
    const best = Math.max(...nearest.map(({ closeness }) => closeness));
    return nearest.filter(({ closeness }) => closeness === best);
  }

  private mend(q: string, reading: Reading, among?: Vocabulary[]): string | null {
    const suspects = missing(reading, this.parts)
      .flatMap(({ words, isTerm }) => (isTerm || words.length > 1 ? [] : words))
      .map(({ text }) => text);
    if (suspects.length === 0) return null;
    const vocabularies = among ?? this.parts.map(({ index }) => index.vocabulary);
    return mendTypos(fold(q).trim().replace(/\s+/g, ' '), suspects, ...vocabularies);
  }
}

/** What is asked for that none of the parts has. */
function missing(reading: Reading, parts: Part<Searchable>[]): Want[] {
  return parts.reduce(
    (wants, { index, visible }) => index.matcher.missing({ ...reading, wants }, visible),
    reading.wants,
  );
}

function areEmpty(matches: Matches[]): boolean {
  return matches.every(({ places }) => places.isEmpty);
}

/** None at an age for which the planner has no such practice. */
function problemFor({ problem, filters }: Reading, chosenAge?: number): Understood['problem'] {
  if (!problem) return null;
  const age = chosenAge ?? filters.find(({ name }) => name === 'age')?.facts[0]?.age;
  if (age !== undefined && !problemsAt(age).includes(problem)) return null;
  const { id, title, ageMin, ageMax } = problem;
  return { id, title, ageMin, ageMax };
}
