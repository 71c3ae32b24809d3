import { newWriteId } from '@shared/input/write-id';
import { ApiError, hasCode } from '@/api/client';
import type { Drill } from '@/api/drills';
import { isOutcomeUnknown } from '@/api/write-ids';
import type { Ask } from '@/components/use-choice-dialog';
import { fetchDrill, sendDrill } from './api';
import type { Target } from './drafts';
import { isSame, type DraftForm } from './use-draft-form';
import { startOfEdit } from './values';

export function isUnanswered(error: unknown): boolean {
  return !(error instanceof ApiError) || isOutcomeUnknown(error.problem.status);
}

/**
 * Sends until the server has what is in the form. A save that got no answer goes first, under its
 * old id, so it can't make a second drill or look like another device's change.
 */
async function sendAll(draft: DraftForm): Promise<Drill> {
  const { target, sent: unanswered } = draft.progress();
  const sent = unanswered ?? {
    writeId: newWriteId(),
    values: structuredClone(draft.form.getValues()),
  };
  draft.keep({ target, sent });
  let drill: Drill;
  try {
    drill = await sendDrill(target, sent.values, sent.writeId);
  } catch (error) {
    if (isUnanswered(error)) throw error;
    draft.keep({ target });
    if (unanswered) return sendAll(draft);
    throw error;
  }
  if (isSame(sent.values, draft.form.getValues())) return drill;
  // A repeat answers with the drill as it is now, which another device may have changed since.
  const version = Math.min(drill.version, (target.drill?.version ?? 0) + 1);
  draft.keep({ target: { ...startOfEdit(drill).target, drill: { id: drill.id, version } } });
  return sendAll(draft);
}

async function settleConflict(draft: DraftForm, id: string, ask: Ask): Promise<Target | null> {
  const newer = await fetchDrill(id);
  const when = new Date(newer.updatedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const answer = await ask({
    title: 'This drill was changed somewhere else',
    description: `Another version was saved on ${when}. “Keep both” saves what you have here as a second drill.`,
    choices: [
      { answer: 'load', label: 'Use that one', variant: 'outline' },
      { answer: 'replace', label: 'Replace it', variant: 'outline' },
      { answer: 'both', label: 'Keep both' },
    ],
  });
  if (answer === 'load') draft.startOver(startOfEdit(newer));
  if (answer === 'replace') return startOfEdit(newer).target;
  return answer === 'both' ? { copyOf: id } : null;
}

async function settleGone({ drill, copyOf }: Target, ask: Ask): Promise<Target | null> {
  const answer = await ask({
    title: drill ? 'This drill was deleted somewhere else' : 'The drill that you copied is gone',
    description: 'You can save what you have here as a new drill.',
    choices: [{ answer: 'create', label: 'Save as a new drill' }],
  });
  return answer && (drill ? { copyOf } : {});
}

/** Null if the coach, when asked, chose not to save. */
export async function saveDraft(draft: DraftForm, ask: Ask): Promise<Drill | null> {
  try {
    return await sendAll(draft);
  } catch (error) {
    const { target } = draft.progress();
    let next: Target | null;
    if (hasCode(error, 'edit_conflict') && target.drill)
      next = await settleConflict(draft, target.drill.id, ask);
    else if (hasCode(error, 'not_found')) next = await settleGone(target, ask);
    else throw error;
    if (!next) return null;
    draft.keep({ target: next });
    return saveDraft(draft, ask);
  }
}
