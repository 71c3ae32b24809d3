import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { drillPath } from '@shared/site/pages';
import { useUser } from '@/api/session';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { forgetOldAnswers, restoreDrill } from './api';

/** The history's state, which outlasts a reload, and a sign-out too. */
export interface AfterDelete {
  deleted?: { id: string; title: string; memberId: string | undefined };
}

export function UndoDelete(): ReactNode {
  const navigate = useNavigate();
  const memberId = useUser()?.id;
  const deleted = (useLocation().state as AfterDelete | null)?.deleted;
  const undo = useMutation({
    mutationFn: restoreDrill,
    onSuccess: (drill) => {
      forgetOldAnswers(drill);
      toast.success('Drill restored');
    },
  });
  if (!deleted || deleted.memberId !== memberId) return null;
  const open = (): void => void navigate(drillPath(deleted.id), { replace: true });
  return (
    <Notice
      tone={undo.error ? 'error' : 'info'}
      className="mb-3 flex items-center justify-between gap-3 py-2"
    >
      <p className="min-w-0 wrap-anywhere">
        “{deleted.title}” was deleted. {undo.error?.message}
      </p>
      <Button
        variant="outline"
        size="sm"
        busy={undo.isPending}
        onClick={() => undo.mutate(deleted.id, { onSuccess: open })}
      >
        Undo
      </Button>
    </Notice>
  );
}
