import { BitSet } from './bit-set';
import { WordRows } from './word-rows';

/** A common word's texts are a bit set, which is then both smaller and quicker than a list. */
type Places = BitSet | Uint32Array;

const FEW_WORDS = 16;

/** The latest few sets. Not a Map, whose discarded tables would keep dead sets from being collected young. */
class Recent {
  private readonly keys: string[] = [];
  private readonly sets: BitSet[] = [];
  private next = 0;

  constructor(private readonly most: number) {}

  get(key: string): BitSet | undefined {
    const at = this.keys.indexOf(key);
    return at < 0 ? undefined : this.sets[at];
  }

  keep(key: string, places: BitSet): BitSet {
    this.keys[this.next] = key;
    this.sets[this.next] = places;
    this.next = (this.next + 1) % this.most;
    return places;
  }
}

/** Finds the texts that have a word, a phrase or a part of a word, without reading every text. */
export class WordIndex {
  private readonly textsWith = new Map<string, Places>();
  /** The phrases of synonyms come up again and again. */
  private readonly recentPhrases = new Recent(64);
  /** One search asks for a term more than once. */
  private readonly recentTerms = new Recent(4);
  /** The words that contain a term. It grows with the index, so that a small one stays small. */
  private readonly scanned = new Map<string, Places[]>();
  /** Each word is followed by a space, because one string is searched far faster than many. */
  private joined?: { words: string; byEnd: Map<number, Places> };
  private rows?: WordRows;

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

  /** The texts that have any of these words or phrases whole, or null if none can. Don't change the set. */
  having(phrases: readonly string[]): BitSet | null {
    const found: Places[] = [];
    for (const phrase of phrases) {
      const places = phrase.includes(' ') ? this.withPhrase(phrase) : this.textsWith.get(phrase);
      if (places) found.push(places);
    }
    return found.length > 0 ? this.setOf(found) : null;
  }

  /** Those of these texts in which the words stand side by side. It reads no others. */
  inRow(words: readonly string[], among: BitSet): BitSet | null {
    if (!words.every((word) => this.has(word))) return null;
    return words
      .reduce((places, word) => places.and(this.setOf([this.textsWith.get(word) ?? []])), among)
      .filter((this.rows ??= new WordRows(this.texts)).phraseTest(words));
  }

  /** The term must not be empty or hold a space. The set must not be changed. */
  containing(term: string): BitSet {
    return this.recentTerms.get(term) ?? this.recentTerms.keep(term, this.scanFor(term));
  }

  /** Those of these texts that contain the terms with a space between each two. */
  containingInRow(terms: readonly string[], among: BitSet): BitSet {
    const whole = terms.join(' ');
    // Only a text in which each term but the last ends a word is worth reading.
    return terms
      .slice(0, -1)
      .reduce(
        (places, term) => (places.isEmpty ? places : places.and(this.scanFor(`${term} `))),
        among,
      )
      .filter((at) => this.textAt(at).includes(whole));
  }

  private scanFor(term: string): BitSet {
    let found = this.scanned.get(term);
    if (!found) {
      found = this.wordsContaining(term);
      if (this.scanned.size >= this.texts.length / 2) this.scanned.clear();
      // A copy, which has no spare room.
      if (found.length <= FEW_WORDS) this.scanned.set(term, found.slice());
    }
    return this.setOf(found);
  }

  private wordsContaining(term: string): Places[] {
    const { words, byEnd } = (this.joined ??= this.join());
    const found: Places[] = [];
    for (let at = words.indexOf(term); at >= 0; at = words.indexOf(term, at + 1)) {
      at = words.indexOf(' ', at);
      const places = byEnd.get(at);
      if (places) found.push(places);
    }
    return found;
  }

  private withPhrase(phrase: string): BitSet | null {
    const recent = this.recentPhrases.get(phrase);
    if (recent) return recent;
    const words = phrase.split(' ');
    const withFirst = words.every((word) => this.has(word)) ? this.having(words.slice(0, 1)) : null;
    const places = withFirst && this.inRow(words, withFirst);
    return places && this.recentPhrases.keep(phrase, places);
  }

  private setOf(lists: (Places | number[])[]): BitSet {
    if (lists.length === 1 && lists[0] instanceof BitSet) return lists[0];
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
