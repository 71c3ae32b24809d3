import { countOf } from '../format/count-of';
import { PLAN_LIMITS } from './terms';

/** The fields of a block that merging reads. All other fields follow the block's drill. */
interface MergeableBlock {
  key: string;
  drillId: string | null;
  title: string;
  minutes: number;
  notes: string;
  reason: string;
  variation?: number;
}

interface MergeablePlan<Block extends MergeableBlock> {
  title: string;
  notes: string;
  blocks: Block[];
}

/** Ignores space around texts, because the server trims them and that is not an edit. */
function isSame(a: unknown, b: unknown): boolean {
  const plain = (value: unknown): string =>
    JSON.stringify(typeof value === 'string' ? value.trim() : value);
  return plain(a) === plain(b);
}

function mergeValue<T>(base: unknown, mine: T, theirs: T): T {
  return isSame(base, mine) && !isSame(base, theirs) ? theirs : mine;
}

function mergeText(base: string, mine: string, theirs: string, joint: string): string {
  if (isSame(base, mine) || isSame(base, theirs)) return mergeValue(base, mine, theirs);
  if (mine.includes(theirs.trim())) return mine;
  if (theirs.includes(mine.trim())) return theirs;
  const haveBothAdded = mine.startsWith(base) && theirs.startsWith(base);
  return theirs + joint + (haveBothAdded ? mine.slice(base.length) : mine).trimStart();
}

function mergeTitle(base: string, mine: string, theirs: string): string {
  const merged = mergeText(base, mine, theirs, ' / ');
  return merged === theirs || merged.length <= PLAN_LIMITS.title ? merged : mine;
}

function mergeBlock<Block extends MergeableBlock>(
  base: MergeableBlock,
  mine: Block,
  theirs: Block,
): Block {
  const haveVaried =
    theirs.drillId === mine.drillId && (mine.variation ?? 0) !== (base.variation ?? 0);
  const withDrill = mine.drillId !== base.drillId || haveVaried ? mine : theirs;
  return {
    ...withDrill,
    title:
      withDrill.drillId === null && mine.drillId === null
        ? mergeTitle(base.title, mine.title, theirs.title)
        : withDrill.title,
    minutes: mergeValue(base.minutes, mine.minutes, theirs.minutes),
    notes: mergeText(base.notes, mine.notes, theirs.notes, '\n'),
    reason: mergeValue(base.reason, mine.reason, theirs.reason),
  };
}

function mergeBlocks<Block extends MergeableBlock>(
  base: MergeableBlock[],
  mine: Block[],
  theirs: Block[],
): Block[] {
  const find = <B extends MergeableBlock>(blocks: B[], key: string): B | undefined =>
    blocks.find((block) => block.key === key);
  const order = (blocks: MergeableBlock[], among: MergeableBlock[]): string[] =>
    blocks.map(({ key }) => key).filter((key) => find(among, key));
  const haveReordered = !isSame(order(base, mine), order(mine, base));
  const [leading, following] = haveReordered ? [mine, theirs] : [theirs, mine];

  const keys = leading.map(({ key }) => key);
  for (const [at, { key }] of following.entries())
    if (!keys.includes(key)) keys.splice(keys.indexOf(following[at - 1]?.key ?? '') + 1, 0, key);

  const merged = keys.flatMap((key) => {
    const [before, here, there] = [find(base, key), find(mine, key), find(theirs, key)];
    if (here && there) return [mergeBlock(before ?? there, here, there)];
    const left = here ?? there;
    if (!left || !before) return left ?? [];
    // One side removed the block. Keep it only if the other side typed something into it.
    const isRetitled = left.drillId === null && !isSame(left.title, before.title);
    return isRetitled || !isSame(left.notes, before.notes) ? [left] : [];
  });

  // Both sides may have added the same drill.
  return merged.reduce<Block[]>((kept, block) => {
    const twin = kept.find(({ drillId }) => drillId !== null && drillId === block.drillId);
    if (!twin) return [...kept, block];
    const notes = mergeText('', block.notes, twin.notes, '\n');
    return kept.map((it) => (it === twin ? { ...twin, notes } : it));
  }, []);
}

/**
 * Joins two edits of one plan. Where both changed a text, both texts are kept; where both changed
 * anything else, or two titles are too long together, `mine` wins. Notes and blocks are never cut,
 * so the result may be too big to save: see `describeExcess`.
 */
export function mergePlans<Base extends MergeablePlan<MergeableBlock>, Plan extends Base>(
  base: Base,
  mine: Plan,
  theirs: Plan,
): Plan {
  const merged = { ...mine };
  for (const field of Object.keys(mine) as (keyof Base)[])
    merged[field] = mergeValue(base[field], mine[field], theirs[field]);
  return {
    ...merged,
    title: mergeTitle(base.title, mine.title, theirs.title),
    notes: mergeText(base.notes, mine.notes, theirs.notes, '\n'),
    blocks: mergeBlocks(base.blocks, mine.blocks, theirs.blocks),
  };
}

/** What the coach must take out before the plan can be saved, one thing at a time, or null. */
export function describeExcess({ notes, blocks }: MergeablePlan<MergeableBlock>): string | null {
  const surplus = blocks.length - PLAN_LIMITS.blocks;
  if (surplus > 0)
    return `A plan holds at most ${PLAN_LIMITS.blocks} blocks. Remove ${countOf(surplus, 'block')} to save it.`;

  const texts = [
    { subject: 'this practice', text: notes },
    ...blocks.map((block, at) => ({
      subject: `block ${at + 1}, "${block.title}",`,
      text: block.notes,
    })),
  ];
  for (const { subject, text } of texts) {
    const over = Array.from(text.trim()).length - PLAN_LIMITS.notes;
    if (over > 0)
      return `The notes for ${subject} are too long to save. Shorten them by ${countOf(over, 'character')}.`;
  }
  return null;
}
