import { hasCode } from '@/api/client';
import type { Ask } from '@/components/use-choice-dialog';
import {
  checkTitle,
  createDrill,
  fetchDrill,
  updateDrill,
  type Drill,
  type DrillInput,
} from '../admin-api';

type SaveOutcome =
  | { kind: 'created' | 'updated'; drill: Drill }
  /** The owner gave up their changes for this newer version. */
  | { kind: 'superseded'; drill: Drill }
  | { kind: 'not-saved' };

/** Saves a drill, stopping to ask wherever the owner may not want what would happen. */
export function saveDrill(
  input: DrillInput,
  base: Drill | undefined,
  ask: Ask,
  { isRetry = false } = {},
): Promise<SaveOutcome> {
  return base ? update(input, base, ask) : create(input, ask, isRetry);
}

async function create(input: DrillInput, ask: Ask, isRetry: boolean): Promise<SaveOutcome> {
  // Checked afresh: the notice under the title may not have caught up with the typing.
  const { isDuplicate, similar } = await checkTitle(input.title);
  // When retrying after a lost answer, a drill with this slug is the one that the first attempt
  // created.
  const isItself = isRetry && similar.some(({ id }) => id === input.id);
  if (isDuplicate && !isItself) {
    const titles = new Intl.ListFormat('en').format(similar.map(({ title }) => `“${title}”`));
    const answer = await ask({
      title: 'Are you sure you want to create this drill anyway?',
      description: `The library already has ${titles}.`,
      choices: [{ answer: 'create', label: 'Create anyway' }],
    });
    if (!answer) return { kind: 'not-saved' };
  }
  return { kind: 'created', drill: await createDrill(input) };
}

async function update(input: DrillInput, base: Drill, ask: Ask): Promise<SaveOutcome> {
  try {
    return { kind: 'updated', drill: await updateDrill(base, input) };
  } catch (error) {
    if (!hasCode(error, 'edit_conflict', 'not_found')) throw error;
  }
  // An old slug still finds a drill that someone has renamed.
  const newer = await fetchDrill(base.id).catch((error: unknown) => {
    if (hasCode(error, 'not_found')) return null;
    throw error;
  });
  return newer ? settleConflict(input, newer, ask) : recreate(input, base, ask);
}

async function settleConflict(input: DrillInput, newer: Drill, ask: Ask): Promise<SaveOutcome> {
  const when = new Date(newer.updatedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const answer = await ask({
    title: 'This drill changed while you were editing',
    description: `A newer version was saved on ${when}. Loading it drops your changes. Overwriting replaces it with what you have here.`,
    choices: [
      { answer: 'load', label: 'Load newer version', variant: 'outline' },
      { answer: 'overwrite', label: 'Overwrite', variant: 'destructive' },
    ],
  });
  if (answer === 'overwrite') return update(input, newer, ask);
  return answer === 'load' ? { kind: 'superseded', drill: newer } : { kind: 'not-saved' };
}

async function recreate(input: DrillInput, { diagram }: Drill, ask: Ask): Promise<SaveOutcome> {
  const answer = await ask({
    title: 'This drill was deleted while you were editing',
    description: 'You can save what you have here as a new drill.',
    choices: [{ answer: 'create', label: 'Save as a new drill' }],
  });
  if (!answer) return { kind: 'not-saved' };
  return { kind: 'created', drill: await createDrill({ diagram, ...input }) };
}
