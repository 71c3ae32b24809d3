import { BitSet } from './bit-set';

/** A common word's texts are a bit set, which is then both smaller and quicker than a list. */
type Places = BitSet | Uint32Array;

/** A search asks for a term more than once, and the phrases of synonyms come up again and again. */
const REMEMBERED = 64;

/** Finds the texts that have a word, a phrase or a part of a word, without reading every text. */
export class WordIndex {
  private readonly textsWith = new Map<string, Places>();
  private readonly recentPhrases = new Map<string, BitSet>();
  private readonly recentTerms = new Map<string, BitSet>();
  /** Each word is followed by a space, because one string is searched far faster than many. */
  private joined?: { words: string; byEnd: Map<number, Places> };

  constructor(private readonly texts: readonly string[]) {
    const places = new Map<string, number[]>();
    for (const [at, text] of texts.entries()) {
      for (const word of text.split(/\s+/)) {
        const found = places.get(word);
        if (!found) places.set(word, [at]);
        else if (found[found.length - 1] !== at) found.push(at);
      }
    }
    for (const [word, found] of places) {
      const isCommon = found.length > texts.length / 32;
      this.textsWith.set(word, isCommon ? this.setOf([found]) : Uint32Array.from(found));
    }
  }

  textAt(at: number): string {
    return this.texts[at] ?? '';
  }

  has(word: string): boolean {
    return this.textsWith.has(word);
  }

  /** The texts that have any of these words or phrases whole. Null, which costs nothing, if none can. */
  having(phrases: readonly string[]): BitSet | null {
    let places: BitSet | null = null;
    for (const phrase of phrases) {
      const found = phrase.includes(' ') ? this.withPhrase(phrase) : this.textsWith.get(phrase);
      if (found) (places ??= BitSet.none(this.texts.length)).add(found);
    }
    return places;
  }

  /** Those of these texts in which the words stand side by side. It reads no others. */
  inRow(words: readonly string[], among: BitSet): BitSet | null {
    if (!words.every((word) => this.has(word))) return null;
    const phrase = words.join(' ');
    return words
      .reduce((places, word) => places.and(this.setOf([this.textsWith.get(word) ?? []])), among)
      .filter((at) => hasWhole(this.textAt(at), phrase));
  }

  /** The term must not be empty or hold a space. The set must not be changed. */
  containing(term: string): BitSet {
    return this.recentTerms.get(term) ?? remember(this.recentTerms, term, this.scanFor(term));
  }

  private scanFor(term: string): BitSet {
    const { words, byEnd } = (this.joined ??= this.join());
    const places = BitSet.none(this.texts.length);
    for (let at = words.indexOf(term); at >= 0; at = words.indexOf(term, at + 1)) {
      at = words.indexOf(' ', at);
      places.add(byEnd.get(at) ?? []);
    }
    return places;
  }

  private withPhrase(phrase: string): BitSet | null {
    const recent = this.recentPhrases.get(phrase);
    if (recent) return recent;
    const words = phrase.split(' ');
    const withFirst = words.every((word) => this.has(word)) ? this.having(words.slice(0, 1)) : null;
    const places = withFirst && this.inRow(words, withFirst);
    return places && remember(this.recentPhrases, phrase, places);
  }

  private setOf(lists: (Places | number[])[]): BitSet {
    const places = BitSet.none(this.texts.length);
    for (const list of lists) places.add(list);
    return places;
  }

  private join(): { words: string; byEnd: Map<number, Places> } {
    const byEnd = new Map<number, Places>();
    let end = -1;
    for (const [word, places] of this.textsWith) byEnd.set((end += word.length + 1), places);
    return { words: [...this.textsWith.keys(), ''].join(' '), byEnd };
  }
}

function remember(recent: Map<string, BitSet>, key: string, places: BitSet): BitSet {
  if (recent.size >= REMEMBERED) recent.clear();
  recent.set(key, places);
  return places;
}

function hasWhole(text: string, phrase: string): boolean {
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    if ((at === 0 || text[at - 1] === ' ') && (end === text.length || text[end] === ' '))
      return true;
  }
  return false;
}
