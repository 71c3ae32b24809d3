// Ways to keep edits that can't be saved to their plan. The editor's page imports this file, so it
// is already loaded if the member signs out after losing the network.
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { askToConfirm } from '@/components/ask-to-confirm';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { SHORT_WAIT_MS, withTimeLimit } from '@/lib/time-limit';
import { createPlan, planPath } from '../api';
import { Autosave } from './autosave';
import { contentOf, type Draft } from './draft';
import { readUnsaved, writeUnsaved } from './unsaved-edits';

export function SaveAsNew({ id, draft }: { id: string; draft: Draft }): ReactNode {
  const navigate = useNavigate();
  const save = useMutation({
    mutationFn: async () => {
      const plan = await createPlan(contentOf(draft));
      await navigate(planPath(plan.id), { replace: true });
      writeUnsaved(id, null);
    },
  });
  return (
    <Notice tone="error" className="mb-2 flex items-center justify-between gap-3 text-sm">
      <p>
        {save.error?.message ?? 'This plan was deleted somewhere else. Your version is still here.'}
      </p>
      <Button variant="outline" size="sm" busy={save.isPending} onClick={() => save.mutate()}>
        Save as new
      </Button>
    </Notice>
  );
}

function confirmLosingEdits(titles: string[]): Promise<boolean> {
  const names = new Intl.ListFormat('en').format(titles.map((title) => `“${title}”`));
  return askToConfirm({
    title: 'Sign out and lose your changes?',
    description: `Your latest changes to ${names} are not saved yet. Signing out removes them from this device.`,
    confirmLabel: 'Sign out anyway',
    destructive: true,
  });
}

/** Sends the edits of these plans, and asks about any that are left. False means: stay signed in. */
export async function saveBeforeSignOut(ids: string[]): Promise<boolean> {
  const saving = toast.loading('Saving your changes...');
  await Promise.allSettled(ids.map((id) => withTimeLimit(SHORT_WAIT_MS, Autosave.save(id))));
  toast.dismiss(saving);
  const left = ids.flatMap((id) => readUnsaved(id) ?? []);
  return left.length === 0 || confirmLosingEdits(left.map(({ draft }) => contentOf(draft).title));
}
