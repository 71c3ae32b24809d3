import { checkForDuplicates, type Titled } from '../../catalog';
import type { NearDuplicate } from '../importer';
import { MOST_LISTED } from '../report';
import { paced } from './pacing';

/** Up to this many pairs, every title is compared with every other. */
const ALL_PAIRS = 250_000;
/** Beyond that, each title costs at most this many index entries and comparisons. */
const ENTRIES_READ = 400;
const COMPARISONS = 8;

function trigramsOf(title: string): Set<string> {
  const text = ` ${title.normalize('NFC').toLowerCase()} `;
  const trigrams = new Set<string>();
  for (let at = 0; at + 3 <= text.length; at++) trigrams.add(text.slice(at, at + 3));
  return trigrams;
}

/** Finds the titles that share the most of a title's rarest runs of three letters. */
class TitleIndex {
  private readonly holders = new Map<string, Titled[]>();

  add(drill: Titled): void {
    for (const trigram of trigramsOf(drill.title)) {
      const holders = this.holders.get(trigram);
      if (holders) holders.push(drill);
      else this.holders.set(trigram, [drill]);
    }
  }

  likeliest(title: string): Titled[] {
    const lists = [...trigramsOf(title)].map((trigram) => this.holders.get(trigram) ?? []);
    const shared = new Map<Titled, number>();
    let left = ENTRIES_READ;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      for (const drill of list.slice(-left)) shared.set(drill, (shared.get(drill) ?? 0) + 1);
      if ((left -= list.length) <= 0) break;
    }
    return [...shared]
      .sort((a, b) => b[1] - a[1])
      .slice(0, COMPARISONS)
      .map(([drill]) => drill);
  }
}

/** For each new title, the most similar one among `others` and the rows above it. */
export async function findNearDuplicates(
  added: (Titled & { row: number })[],
  others: Titled[],
): Promise<NearDuplicate[]> {
  const index = added.length * (added.length + others.length) > ALL_PAIRS ? new TitleIndex() : null;
  if (index) for await (const other of paced(others)) index.add(other);
  const known = [...others];
  const found: NearDuplicate[] = [];
  for await (const drill of paced(added)) {
    const { row, title } = drill;
    const [closest] = checkForDuplicates(title, index?.likeliest(title) ?? known).similar;
    if (closest) {
      const similarTo = { id: closest.id, title: closest.title };
      if (found.push({ row, title, similarTo, similarity: closest.similarity }) === MOST_LISTED)
        break;
    }
    known.push(drill);
    index?.add(drill);
  }
  return found;
}
