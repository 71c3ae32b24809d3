import { randomUUID } from 'node:crypto';
import { AppError, invalidField } from '../../../kernel/errors';
import type { Phase } from '../../../shared/drills/terms';
import { type Block, drillUidsOf } from './plan';

export interface BlockInput {
  key?: string;
  drillId?: string | null;
  title?: string;
  minutes: number;
  notes?: string;
  reason?: string;
  variation?: number;
}

interface ChosenDrill {
  uid: number;
  title: string;
  phase: Phase | null;
  locked: boolean;
}

/**
 * `named` has the drills that an edit may name, by the id that it uses. `byUid` has those, and the
 * plan's other drills that are still there.
 */
interface Available {
  named: ReadonlyMap<string, ChosenDrill>;
  byUid: ReadonlyMap<number, { own?: object }>;
}

type Subject = Pick<Block, 'drillUid' | 'isFreeText' | 'title' | 'phase'>;

/**
 * The plan's blocks after an edit. A drill that it already had may stay, even if locked or deleted.
 */
export function reviseBlocks(
  before: readonly Block[],
  inputs: readonly BlockInput[],
  available: Available,
): Block[] {
  const held = new Set(drillUidsOf(before));
  const keys = new Set<string>();

  const subjectOf = ({ key, drillId, title }: BlockInput, field: string): Subject => {
    const drill = drillId ? available.named.get(drillId) : undefined;
    if (drill) {
      if (drill.locked && !held.has(drill.uid)) throw lockedDrill(drill.title);
      return { drillUid: drill.uid, isFreeText: false, title: drill.title, phase: drill.phase };
    }
    // The editor may not know yet that the drill is gone, and still send its id.
    const earlier = before.find((block) => block.key === key);
    const present = available.byUid.get(earlier?.drillUid ?? -1);
    if (earlier && !earlier.isFreeText && !present) return earlier;
    // Or it may not know that the drill's deletion was undone, and send the block without its id.
    if (present?.own && !drillId && title === earlier?.title && earlier) return earlier;
    if (drillId)
      throw invalidField(`${field}.drillId`, `There is no drill "${drillId}" in the library.`);
    if (!title) throw invalidField(`${field}.title`, 'A block without a drill needs a title.');
    return { drillUid: null, isFreeText: true, title, phase: null };
  };

  return inputs.map((input, at) => {
    const { minutes, notes = '', reason = '' } = input;
    const key = input.key && !keys.has(input.key) ? input.key : randomUUID();
    keys.add(key);
    const subject = subjectOf(input, `blocks.${at}`);
    const earlier = before.find((block) => block.key === key);
    const variation = variationOf(subject, input.variation, earlier);
    return { ...subject, key, minutes, notes, reason, variation };
  });
}

/** A variation stays unless another is given, and is not carried over to a drill that is swapped in. */
function variationOf(subject: Subject, given: number | undefined, earlier?: Block): number {
  if (subject.isFreeText) return 0;
  if (earlier?.drillUid === subject.drillUid) return given ?? earlier.variation;
  return given === undefined || given === earlier?.variation ? 0 : given;
}

/** For a copy of a team's practice, which must not take another coach's drill out of the team. */
export function withoutItsDrill(block: Block): Block {
  const reason = 'This is another coach’s own drill, so it opens only in the team’s practice.';
  return { ...block, drillUid: null, isFreeText: true, phase: null, variation: 0, reason };
}

export function lockedDrill(title: string): AppError {
  return new AppError('pro_required', `Pro membership required to add "${title}" to a plan.`);
}
