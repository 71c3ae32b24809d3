import { useMutation, useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { RESTORABLE_DAYS } from '@shared/drills/own';
import { drillPath } from '@shared/site/pages';
import { errorMessage } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button, type ButtonProps } from '@/components/ui/button';
import { formatAge } from '@/lib/format';
import { deletedDrillsQuery, forgetOldAnswers, restoreDrill } from './api';

/** The history's state, which outlasts a reload. */
export interface AfterDelete {
  deletedId?: string;
}

/** For the drill whose deletion led to this page. */
export function UndoDelete(): ReactNode {
  const deletedId = (useLocation().state as AfterDelete | null)?.deletedId;
  const drill = useQuery(deletedDrillsQuery).data?.items.find(({ id }) => id === deletedId);
  if (!drill) return null;
  return (
    <Notice className="mb-3 flex items-center justify-between gap-3 py-2">
      <p className="min-w-0 wrap-anywhere">“{drill.title}” was deleted.</p>
      <RestoreButton drillId={drill.id}>Undo</RestoreButton>
    </Notice>
  );
}

export function RecentlyDeleted(): ReactNode {
  const drills = useQuery(deletedDrillsQuery).data?.items ?? [];
  if (drills.length === 0) return null;
  return (
    <details className="group mt-3 mb-3 max-w-xl">
      <summary className="flex min-h-11 w-fit cursor-pointer list-none items-center gap-1.5 font-medium text-muted-foreground hover:text-foreground [&::-webkit-details-marker]:hidden">
        Recently deleted ({drills.length})
        <ChevronDown className="size-4 group-open:rotate-180" />
      </summary>
      <p className="text-sm text-muted-foreground">
        A drill is erased {RESTORABLE_DAYS} days after it was deleted.
      </p>
      <ul className="divide-y">
        {drills.map(({ id, title, deletedAt }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2">
            <div className="min-w-0">
              <p className="truncate font-semibold">{title}</p>
              <p className="text-sm text-muted-foreground">Deleted {formatAge(deletedAt)}</p>
            </div>
            <RestoreButton drillId={id} aria-label={`Restore ${title}`}>
              Restore
            </RestoreButton>
          </li>
        ))}
      </ul>
    </details>
  );
}

function RestoreButton({ drillId, ...button }: ButtonProps & { drillId: string }): ReactNode {
  const navigate = useNavigate();
  const restoring = useMutation({
    mutationFn: () => restoreDrill(drillId),
    onSuccess: (drill) => {
      forgetOldAnswers(drill);
      toast.success('Drill restored');
    },
    onError: (error) => toast.error(errorMessage(error)),
  });
  const open = (): void => void navigate(drillPath(drillId));
  return (
    <Button
      variant="outline"
      size="sm"
      busy={restoring.isPending}
      onClick={() => restoring.mutate(undefined, { onSuccess: open })}
      {...button}
    />
  );
}
