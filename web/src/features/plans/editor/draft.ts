import { titleFor } from '@shared/planning/plan-words';
import { UNTITLED_PLAN } from '@shared/planning/terms';
import type { Plan } from '../api';
import type { Block } from '../timeline/block';
import { reasonAt } from '../timeline/reasons';

/** What the coach can edit of a plan. */
export interface Draft extends Pick<
  Plan,
  | 'title'
  | 'date'
  | 'time'
  | 'age'
  | 'players'
  | 'category'
  | 'problem'
  | 'equipment'
  | 'space'
  | 'notes'
> {
  blocks: Block[];
}

/** A draft as it is sent, and as the server then stores it. */
export interface PlanContent extends Omit<Draft, 'blocks'> {
  blocks: Pick<Block, 'key' | 'drillId' | 'title' | 'minutes' | 'notes' | 'reason' | 'variation'>[];
}

export type Edit = (change: (draft: Draft) => Partial<Draft>) => void;

export const OWN_BLOCK_TITLE = 'Your own block';

export function draftOf(plan: Plan): Draft {
  const { title, date, time, age, players, category, problem, equipment, space, notes } = plan;
  const blocks = plan.blocks.map(
    ({ key, drillId, drill, drillRemoved, title, phase, minutes, notes, reason, variation }) => ({
      key,
      drillId,
      drill,
      drillRemoved,
      title,
      phase,
      minutes,
      notes,
      reason,
      variation,
    }),
  );
  return { title, date, time, age, players, category, problem, equipment, space, notes, blocks };
}

export function contentOf({ blocks, ...details }: Draft): PlanContent {
  return {
    ...details,
    title: details.title.trim() || UNTITLED_PLAN,
    notes: details.notes.trim(),
    blocks: blocks.map(({ key, drillId, title, minutes, notes, reason, variation }) => ({
      key,
      drillId,
      title: title.trim() || OWN_BLOCK_TITLE,
      minutes,
      notes: notes.trim(),
      reason,
      // The server has forgotten it if the block was removed, saved and then brought back.
      ...(variation ? { variation } : {}),
    })),
  };
}

export function isSameContent(a: PlanContent, b: PlanContent): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Updates the draft's drills from the server's answer, since they may have been renamed, locked or
 * removed. Whatever the coach can type is left as it is.
 */
export function withDrillsOf(answer: Plan, sent: PlanContent, draft: Draft): Draft {
  const blocks = draft.blocks.map((block) => {
    const known = answer.blocks.find(({ key }) => key === block.key);
    const wasSent = sent.blocks.some((it) => it.key === block.key && it.drillId === block.drillId);
    if (!known || !wasSent || !(known.drill ?? known.drillRemoved)) return block;
    const { drillId, drill, drillRemoved, title, phase, variation } = known;
    return { ...block, drillId, drill, drillRemoved, title, phase, variation };
  });
  return { ...draft, blocks };
}

/** Sets what a plan is about. Its title follows, unless the coach wrote their own. */
export function changeSubject(
  draft: Draft,
  subject: Pick<Draft, 'category' | 'problem'>,
): Partial<Draft> {
  const isOwnTitle = draft.title !== titleFor(draft);
  return { ...subject, title: isOwnTitle ? draft.title : titleFor({ ...draft, ...subject }) };
}

/**
 * A block's reason mentions the topic or problem, and the previous block and its area. It is
 * rewritten when any of them may have changed.
 */
export function withUpdatedReasons(before: Draft, after: Draft): Draft {
  const basisOf = ({ category, problem, age, players, space }: Draft): string =>
    JSON.stringify([category, problem, age, players, space]);
  const blocks = after.blocks.map((block, at) => {
    const was = before.blocks.findIndex(({ key }) => key === block.key);
    const isStillTrue =
      basisOf(before) === basisOf(after) &&
      before.blocks[was - 1]?.drillId === after.blocks[at - 1]?.drillId;
    return isStillTrue || !block.reason
      ? block
      : { ...block, reason: reasonAt(after.blocks, at, after) };
  });
  return { ...after, blocks };
}
