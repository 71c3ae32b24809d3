import { BitSet } from './bit-set';

/** A common word's texts are a bit set, which is then both smaller and quicker than a list. */
type Places = BitSet | Uint32Array;

/** Finds the texts that have a word, a phrase or a part of a word, without reading every text. */
export class WordIndex {
  private readonly textsWith = new Map<string, Places>();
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

  has(word: string): boolean {
    return this.textsWith.has(word);
  }

  /** The texts that have any of these words or phrases whole. Null, which costs nothing, if none can. */
  having(phrases: readonly string[]): BitSet | null {
    const found = phrases.flatMap((phrase) => this.withPhrase(phrase) ?? []);
    return found.length > 0 ? this.setOf(found) : null;
  }

  /** The term must not be empty or hold a space. */
  containing(term: string): BitSet {
    const { words, byEnd } = (this.joined ??= this.join());
    const places = BitSet.none(this.texts.length);
    for (let at = words.indexOf(term); at >= 0; at = words.indexOf(term, at + 1)) {
      at = words.indexOf(' ', at);
      places.add(byEnd.get(at) ?? []);
    }
    return places;
  }

  private withPhrase(phrase: string): Places | undefined {
    if (!phrase.includes(' ')) return this.textsWith.get(phrase);
    const words = phrase.split(' ');
    if (!words.every((word) => this.has(word))) return undefined;
    const whole = ` ${phrase} `;
    return words
      .map((word) => this.setOf([this.textsWith.get(word) ?? []]))
      .reduce((places, withWord) => places.and(withWord))
      .filter((at) => ` ${this.texts[at] ?? ''} `.includes(whole));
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
