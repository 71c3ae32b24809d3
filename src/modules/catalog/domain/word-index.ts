/** Finds the texts that contain a term by reading each different word once, not every text. */
export class WordIndex {
  private readonly words: { word: string; texts: Uint32Array }[];

  constructor(private readonly texts: readonly string[]) {
    const places = new Map<string, number[]>();
    for (const [at, text] of texts.entries()) {
      for (const word of text.split(/\s+/)) {
        const found = places.get(word);
        if (!found) places.set(word, [at]);
        else if (found.at(-1) !== at) found.push(at);
      }
    }
    this.words = Array.from(places, ([word, found]) => ({ word, texts: Uint32Array.from(found) }));
  }

  /** For each text, how many of the terms it contains. No term may hold a space. */
  count(terms: readonly string[]): Uint16Array {
    const counts = new Uint16Array(this.texts.length);
    const lastTerm = new Uint16Array(this.texts.length);
    for (const [index, term] of terms.entries()) {
      for (const { word, texts } of this.words) {
        if (!word.includes(term)) continue;
        for (const at of texts) {
          if (lastTerm[at] === index + 1) continue;
          lastTerm[at] = index + 1;
          counts[at] = (counts[at] ?? 0) + 1;
        }
      }
    }
    return counts;
  }
}
