import { PROBLEMS, type Problem } from '../../../../shared/planning/problems';
import { COMPLAINTS } from './complaints';
import { type Vocabulary, vocabularyOf } from './spelling';
import { ALSO_FINDS, MEANS, NEAR, SAME } from './synonyms';
import { FILLER, OPTIONAL, SOCCER_WORDS } from './word-lists';
import { phraseOf, stemOf, type Word, wordsOf } from './words';

/** One of the owner's: a search for `words` also finds what a search for `meaning` does. */
export interface Synonym {
  words: string;
  meaning: string;
}

/** What is known of a word or phrase. */
export interface Entry {
  synonyms: string[];
  near: string[];
  problem?: Problem;
  /** A search that finds the same. */
  meaning?: string;
  /** The owner's, which takes its place. */
  ownMeaning?: string;
}

/** Looks up the game's terms, and the owner's, by their stems. */
export class PhraseBook {
  /** The most words that any term has. */
  readonly longest: number;
  /** Every word of every term, as it is spelled. */
  readonly spellings = new Set([...SOCCER_WORDS, ...OPTIONAL, ...FILLER]);
  /** The same, to mend typos with. */
  readonly vocabulary: Vocabulary;
  private readonly stems: Set<string>;
  private readonly entries = new Map<string, Entry>();

  constructor(own: readonly Synonym[]) {
    for (const terms of SAME)
      for (const entry of this.entriesFor(terms)) entry.synonyms.push(...formsOf(terms));
    for (const [terms, found] of Object.entries(ALSO_FINDS))
      for (const entry of this.entriesFor(terms)) entry.synonyms.push(...formsOf(found));
    for (const [terms, found] of Object.entries(NEAR))
      for (const entry of this.entriesFor(terms)) entry.near.push(...formsOf(found));
    for (const [terms, meaning] of Object.entries(MEANS))
      for (const entry of this.entriesFor(terms)) entry.meaning = meaning;
    for (const problem of PROBLEMS) {
      const title = problem.title.replaceAll(',', '');
      for (const entry of this.entriesFor(`${title}, ${COMPLAINTS[problem.id] ?? title}`)) {
        entry.problem = problem;
        entry.synonyms.push(phraseOf(problem.tag));
      }
    }
    for (const { words, meaning } of own)
      for (const entry of this.entriesFor(words)) entry.ownMeaning = meaning;
    this.vocabulary = vocabularyOf([], this.spellings);
    this.stems = new Set([...this.spellings].map(stemOf));
    this.longest = [...this.entries.keys()].reduce(
      (most, it) => Math.max(most, it.split(' ').length),
      1,
    );
  }

  find(phrase: string): Entry | undefined {
    return this.entries.get(phrase);
  }

  isRealWord({ stem }: Word): boolean {
    return this.stems.has(stem);
  }

  private entriesFor(terms: string): Entry[] {
    for (const { text } of wordsOf(terms)) this.spellings.add(text);
    return formsOf(terms).map((form) => {
      const entry = this.entries.get(form) ?? { synonyms: [], near: [] };
      this.entries.set(form, entry);
      return entry;
    });
  }
}

/** The stems of words that are run together, as in "throwins". */
export function compoundOf(words: readonly Word[]): string {
  return stemOf(words.map(({ text }) => text).join(''));
}

function formsOf(terms: string): string[] {
  const forms = terms.split(', ').flatMap((term) => {
    const words = wordsOf(term);
    return words.length === 2 ? [phraseOf(words), compoundOf(words)] : phraseOf(words);
  });
  return [...new Set(forms)];
}
