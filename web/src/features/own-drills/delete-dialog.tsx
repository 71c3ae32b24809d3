import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { RESTORABLE_DAYS } from '@shared/drills/own';
import type { Drill } from '@/api/drills';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { countOf, formatDate } from '@/lib/format';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { deleteDrill, fetchPlansUsing, forgetOldAnswers } from './api';
import type { AfterDelete } from './deleted-drills';

const PLANS_NAMED = 5;

export function DeleteDialog({ drill, onClose }: { drill: Drill; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const { id, title } = drill;

  async function remove(): Promise<void> {
    await deleteDrill(id);
    forgetOldAnswers();
    const state: AfterDelete = { deletedId: id };
    await navigate(MY_DRILLS_PATH, { replace: true, state });
  }

  return (
    <ConfirmDialog
      title={`Delete “${title}”?`}
      description={
        <>
          <PlansUsing id={id} />
          You can restore it from My Drills for {RESTORABLE_DAYS} days.
        </>
      }
      confirmLabel="Delete"
      busyLabel="Deleting..."
      destructive
      onConfirm={remove}
      onClose={onClose}
    />
  );
}

function PlansUsing({ id }: { id: string }): ReactNode {
  const { data, isError } = useQuery({
    queryKey: ['own-drill-plans', id],
    queryFn: () => fetchPlansUsing(id),
    gcTime: 0,
    retry: false,
  });
  const named = data?.items.slice(0, PLANS_NAMED) ?? [];
  const others = (data?.total ?? 0) - named.length;

  function words(): string {
    if (isError) return 'Your plans could not be checked. Some may lose this drill.';
    if (!data) return 'Checking your plans...';
    if (data.total === 0) return 'No plan uses it.';
    return `${countOf(data.total, 'plan')} will lose it. The block stays, marked as removed.`;
  }

  // The dialog's description is a paragraph, which can't hold a list.
  return (
    <span role="status" className="mb-2 block text-foreground">
      <strong className="font-semibold">{words()}</strong>
      {named.map((plan) => (
        <span key={plan.id} className="mt-1 ml-5 list-item">
          {plan.title}
          {plan.date && `, ${formatDate(plan.date, 'UTC')}`}
        </span>
      ))}
      {named.length > 0 && others > 0 && <span className="mt-1 ml-5 list-item">{others} more</span>}
    </span>
  );
}
