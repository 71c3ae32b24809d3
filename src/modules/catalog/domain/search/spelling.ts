import { distance } from 'fastest-levenshtein';

/** Each word in the library, with the number of drills that use it. */
export type Vocabulary = ReadonlyMap<string, number>;

/** `others` are words that search understands although no drill may have them. */
export function vocabularyOf(texts: string[], others: Iterable<string>): Vocabulary {
  const counts = new Map<string, number>();
  for (const text of [...texts, [...others].join(' ')]) {
    for (const word of new Set(text.match(/[\p{L}\p{N}]+/gu)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

/** The text with the typos among `suspects` mended, or null if there is nothing to mend. */
export function mendTypos(
  text: string,
  suspects: string[],
  ...vocabularies: Vocabulary[]
): string | null {
  const mended = text.replace(/[\p{L}\p{N}]+/gu, (word) =>
    suspects.includes(word) ? correct(word, vocabularies) : word,
  );
  return mended === text ? null : mended;
}

function correct(term: string, vocabularies: Vocabulary[]): string {
  // One changed letter makes a short word a different word, and 4v1 is no typo for 4v2.
  if (term.length < 4 || /\d/.test(term)) return term;
  const allowed = term.length >= 7 ? 2 : 1;
  const swaps = new Set(neighbourSwaps(term));
  let best = { word: term, edits: allowed, uses: 0 };
  for (const vocabulary of vocabularies)
    for (const [word, uses] of vocabulary) {
      // People seldom miss the first letter, so it counts double: "leader" is no typo for "header".
      const isOtherStart = word[0] !== term[0] && !swaps.has(word) && word.slice(1) !== term;
      const edits = editsBetween(term, swaps, word, allowed) + Number(isOtherStart);
      if (edits < best.edits || (edits === best.edits && uses > best.uses))
        best = { word, edits, uses };
    }
  return best.word;
}

function editsBetween(term: string, swaps: Set<string>, word: string, allowed: number): number {
  // "rnodo" should find "rondos" as well as "rondo".
  const forms = word.endsWith('s') ? [word, word.slice(0, -1)] : [word];
  return Math.min(
    ...forms.map((form) => {
      if (Math.abs(form.length - term.length) > allowed) return Infinity;
      return swaps.has(form) ? 1 : distance(term, form);
    }),
  );
}

/** Swapping two letters is one typo, though the edit distance counts it as two. */
function neighbourSwaps(term: string): string[] {
  return Array.from(
    { length: term.length - 1 },
    (_, at) => term.slice(0, at) + term.charAt(at + 1) + term.charAt(at) + term.slice(at + 2),
  );
}
