import type { ReactNode } from 'react';
import { api, hasCode, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { at, planQueries } from '../api';
import { Autosave } from '../editor/autosave';

interface DeletePlanDialogProps {
  plan: { id: string; title: string };
  onDeleted: () => Promise<void> | void;
  onClose: () => void;
}

export function DeletePlanDialog({ plan, onDeleted, onClose }: DeletePlanDialogProps): ReactNode {
  const { id, title } = plan;

  async function remove(): Promise<void> {
    await unwrap(api.DELETE('/api/plans/{id}', at(id))).catch((error: unknown) => {
      if (!hasCode(error, 'not_found')) throw error;
    });
    Autosave.discard(id);
    queryClient.setQueryData(
      planQueries.list.queryKey,
      (list) => list && { ...list, items: list.items.filter((it) => it.id !== id) },
    );
    await onDeleted();
    queryClient.removeQueries({ queryKey: planQueries.one(id).queryKey });
  }

  return (
    <ConfirmDialog
      title={`Delete ${title}?`}
      description="Its notes go with it, and a shared link stops working. This cannot be undone."
      confirmLabel="Delete plan"
      destructive
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
