import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { deleteDrill, type Drill } from './admin-api';
import { PlansAffected } from './drills/plans-affected';
import { reportFailure } from './report-failure';

interface DeleteDrillDialogProps {
  drill: Pick<Drill, 'id' | 'title'>;
  /** Whether the page behind is this drill's, and so has to be left. */
  onOwnPage: boolean;
  onClose: () => void;
}

export default function DeleteDrillDialog({
  drill,
  onOwnPage,
  onClose,
}: DeleteDrillDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const navigate = useNavigate();

  async function remove(): Promise<void> {
    await deleteDrill(drill.id);
    toast.success('Drill deleted');
    void queryClient.invalidateQueries({ queryKey: ['admin'], refetchType: 'none' });
    queryClient.removeQueries({ queryKey: ['drills'], type: 'inactive' });
    // Fetching the page that is being left would flash "Drill not found."
    await queryClient.invalidateQueries({
      queryKey: ['drills'],
      refetchType: onOwnPage ? 'none' : 'active',
    });
    if (onOwnPage) await navigate('/drills', { replace: true });
  }

  return (
    <ConfirmDialog
      title="Delete this drill? This cannot be undone."
      description={
        <>
          “{drill.title}” will leave the library and every member’s favorites. Only files that you
          uploaded can be brought back, for a week. To hide it for now, edit it and turn off
          Published.
          <PlansAffected drills={[drill.id]} />
        </>
      }
      confirmLabel="Delete"
      busyLabel="Deleting..."
      destructive
      onConfirm={remove}
      onError={(error) => reportFailure('Failed to delete drill', error)}
      onClose={onClose}
    />
  );
}
