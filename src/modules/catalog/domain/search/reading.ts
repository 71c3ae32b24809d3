// Works out what a search asks for. It knows nothing of which drills have it.
import type { Problem } from '../../../../shared/planning/problems';
import { searchTerms } from '../search-text';
import { compoundOf, type Entry, type PhraseBook } from './phrase-book';
import { readWordFilters, type WordFilter } from './word-filters';
import { FILLER, OPTIONAL } from './word-lists';
import { phraseOf, stemOf, type Word, wordsOf } from './words';

/** One thing that is asked for: a word, or a term of several such as "give and go". */
export interface Want extends Pick<Entry, 'synonyms' | 'near' | 'problem'> {
  words: Word[];
  /** The words themselves as phrases: apart, run together, or a compound taken apart. */
  forms: string[];
  /** A search that finds the same. */
  meaning?: Reading;
  /** It is a word of the game, so it is no typo and no fragment. */
  isTerm: boolean;
  isRequired: boolean;
}

export interface Reading {
  /** The text between the spaces. A drill that contains all of it matches, whatever else is read. */
  terms: string[];
  wants: Want[];
  filters: WordFilter[];
  problem: Problem | null;
  /** False for punctuation alone, which can only be looked for as it is. */
  hasWords: boolean;
}

/** Whether any drill has a word with this stem. */
type IsKnown = (stem: string) => boolean;

export interface ReadingOptions {
  /** A meaning is not looked up in the owner's synonyms again, which could go round for ever. */
  isMeaning?: boolean;
  /** "Game" is taken for a word, as in "tag game", and not for the last part of a practice. */
  isGameAWord?: boolean;
}

export function readSearch(
  query: string,
  book: PhraseBook,
  isKnown: IsKnown,
  { isMeaning, isGameAWord }: ReadingOptions = {},
): Reading {
  const { filters, rest } = readWordFilters(query, isGameAWord ?? isMeaning);
  const words = wordsOf(rest);
  const wants = split(words, book, isKnown).map(([part, entry]): Want => {
    const meant = (isMeaning ? undefined : entry?.ownMeaning) ?? entry?.meaning;
    const meaning = meant ? readSearch(meant, book, isKnown, { isMeaning: true }) : undefined;
    return {
      words: part,
      forms: formsOf(part, isKnown),
      synonyms: entry?.synonyms ?? [],
      near: entry?.near ?? [],
      problem: entry?.problem ?? meaning?.problem ?? undefined,
      meaning,
      isTerm: entry !== undefined || part.every((word) => book.isRealWord(word)),
      isRequired: meaning !== undefined || !part.every(({ text }) => OPTIONAL.has(text)),
    };
  });
  const problem = wants.find((want) => want.problem)?.problem ?? null;
  // The rest of a complaint only describes it: "defenders keep diving in".
  if (problem) for (const want of wants) want.isRequired = want.problem === problem;
  if (filters.length === 0 && !wants.some(({ isRequired }) => isRequired))
    for (const want of wants) want.isRequired = true;
  const hasWords = words.length + filters.length > 0;
  return { terms: searchTerms(query), wants, filters, problem, hasWords };
}

/** False for filler alone, such as "soccer drills", which every drill answers. */
export function asksForSomething({ wants, filters }: Reading): boolean {
  return wants.length + filters.length > 0;
}

/** What is left of a search without its filters and the filler round it: "megs" of "megs drills for U10". */
export function coreOf(query: string): Word[] {
  const words = wordsOf(readWordFilters(query).rest);
  const counts = ({ text }: Word): boolean => !FILLER.has(text);
  return words.slice(Math.max(words.findIndex(counts), 0), words.findLastIndex(counts) + 1);
}

type Part = [words: Word[], entry?: Entry];

/** Takes the longest term at each place, and drops filler that is no part of one. */
function split(words: Word[], book: PhraseBook, isKnown: IsKnown): Part[] {
  const parts = new Map<string, Part>();
  for (let at = 0; at < words.length;) {
    const [part, entry] = firstPart(words.slice(at, at + book.longest), book, isKnown);
    if (entry || !part.every(({ text }) => FILLER.has(text)))
      parts.set(phraseOf(part), [part, entry]);
    at += part.length;
  }
  return [...parts.values()];
}

function firstPart(words: Word[], book: PhraseBook, isKnown: IsKnown): Part {
  for (let length = words.length; length > 1; length -= 1) {
    const entry = book.find(phraseOf(words.slice(0, length)));
    if (entry) return [words.slice(0, length), entry];
  }
  const [word, pair] = [words.slice(0, 1), words.slice(0, 2)];
  if (pair.length === 2 && pair.every(({ text }) => text.length > 1)) {
    const compound = compoundOf(pair);
    const entry = book.find(compound);
    // "No cones" must not find the drills that say "cones".
    if (entry || isKnown(compound) || pair[0]?.stem === 'no') return [pair, entry];
  }
  return [word, book.find(phraseOf(word))];
}

function formsOf(words: Word[], isKnown: IsKnown): string[] {
  const [first, second] = words;
  if (!first || second) return [phraseOf(words), compoundOf(words)];
  const forms = [first.stem];
  for (let at = 2; at <= first.text.length - 2; at += 1) {
    const head = stemOf(first.text.slice(0, at));
    if (isKnown(head)) forms.push(`${head} ${stemOf(first.text.slice(at))}`);
  }
  // 2v3 is 3v2 as the defenders see it.
  const sides = /^(\d+)v(\d+)$/.exec(first.text);
  return sides ? [...forms, `${sides[2]}v${sides[1]}`] : forms;
}
