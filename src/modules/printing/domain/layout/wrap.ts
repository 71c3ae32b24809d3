import { LRUCache } from 'lru-cache';

// A distance, such as "8 m", counts as one word.
const WORD = /[^ ]*\d m(?!\p{L})[^ ]*|[^ ]+/gu;

/** Fitting a card to its page wraps each paragraph at many widths. */
const words = new LRUCache<string, string[]>({
  max: 200,
  memoMethod: (paragraph) => paragraph.match(WORD) ?? [],
});

/** Breaks text into lines of at most `width`. A word that is too long for one is broken too. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const space = widthOf(' ');
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let taken = Infinity;
    for (const word of words.memo(paragraph)) {
      const length = widthOf(word);
      if (taken + space + length <= width) {
        lines.push(`${lines.pop()} ${word}`);
        taken += space + length;
      } else {
        const pieces = length <= width ? [word] : breakWord(word, width, widthOf);
        lines.push(...pieces);
        taken = widthOf(pieces.at(-1) ?? '');
      }
    }
  }
  return lines;
}

function breakWord(word: string, width: number, widthOf: (text: string) => number): string[] {
  const letters = word.match(/.\p{M}*/gu) ?? [];
  const pieces: string[] = [];
  for (let start = 0; start < letters.length;) {
    let end = start + 1;
    let taken = widthOf(letters[start] ?? '');
    while (end < letters.length && (taken += widthOf(letters[end] ?? '')) <= width) end += 1;
    // Kerning can make letters wider together than they are apart.
    while (end > start + 1 && widthOf(letters.slice(start, end).join('')) > width) end -= 1;
    if (end < letters.length) {
      const seam = letters.slice(start, end).findLastIndex((it) => it === '-' || it === '/');
      if (seam > (end - start) / 2) end = start + seam + 1;
    }
    pieces.push(letters.slice(start, end).join(''));
    start = end;
  }
  return pieces;
}
