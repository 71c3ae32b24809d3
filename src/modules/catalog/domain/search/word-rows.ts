/**
 * Texts as the numbers of their words, all in one array. Looking for a phrase there is several times
 * quicker than fetching each text from wherever it lies in memory.
 */
export class WordRows {
  private readonly numbers = new Map<string, number>();
  private readonly words: Uint32Array;
  private readonly starts: Uint32Array;

  constructor(texts: readonly string[]) {
    const words: number[] = [];
    this.starts = new Uint32Array(texts.length + 1);
    for (const [at, text] of texts.entries()) {
      for (const word of text.split(' ')) {
        if (!this.numbers.has(word)) this.numbers.set(word, this.numbers.size);
        words.push(this.numbers.get(word) ?? 0);
      }
      this.starts[at + 1] = words.length;
    }
    this.words = Uint32Array.from(words);
  }

  /** Gives a test of whether the text at a place has these words side by side. */
  phraseTest(phrase: readonly string[]): (at: number) => boolean {
    const wanted = phrase.map((word) => this.numbers.get(word) ?? -1);
    const { words, starts } = this;
    return (at) => {
      const last = (starts[at + 1] ?? 0) - wanted.length;
      for (let from = starts[at] ?? 0; from <= last; from += 1) {
        let same = 0;
        while (same < wanted.length && words[from + same] === wanted[same]) same += 1;
        if (same === wanted.length) return true;
      }
      return false;
    };
  }
}
