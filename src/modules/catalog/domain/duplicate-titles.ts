import { distance } from 'fastest-levenshtein';

const SIMILAR = 70;
const DUPLICATE = 85;
const MOST_SHOWN = 3;

export interface Titled {
  id: string;
  title: string;
}

export interface DuplicateCheck {
  level: 'none' | 'warning' | 'error';
  isDuplicate: boolean;
  similar: (Titled & { similarity: number })[];
}

/** A whole percentage, ignoring case. Only equal titles reach 100. */
export function titleSimilarity(first: string, second: string): number {
  const [a = '', b = ''] = [first, second].map((title) =>
    title.trim().normalize('NFC').toLowerCase(),
  );
  if (a === b) return 100;
  const longest = Math.max(a.length, b.length);
  return Math.min(99, Math.round((100 * (longest - distance(a, b))) / longest));
}

export function checkForDuplicates(title: string, others: readonly Titled[]): DuplicateCheck {
  const similar = others
    .map((other) => ({ ...other, similarity: titleSimilarity(title, other.title) }))
    .filter(({ similarity }) => similarity >= SIMILAR)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MOST_SHOWN);
  const [closest] = similar;
  if (!closest) return { level: 'none', isDuplicate: false, similar };
  const isDuplicate = closest.similarity >= DUPLICATE;
  return { level: isDuplicate ? 'error' : 'warning', isDuplicate, similar };
}
