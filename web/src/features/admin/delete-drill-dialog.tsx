import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import {
  AlertDialog,
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogFooter,
  AlertDialogHeader,
  AlertDialogTitle,
} from '@/components/ui/alert-dialog';
import { Button } from '@/components/ui/button';
import { deleteDrill, type Drill } from './admin-api';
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
  const deletion = useMutation({
    mutationFn: () => deleteDrill(drill.id),
    onSuccess: async () => {
      toast.success('Drill deleted');
      void queryClient.invalidateQueries({ queryKey: ['admin'], refetchType: 'none' });
      queryClient.removeQueries({ queryKey: ['drills'], type: 'inactive' });
      // Fetching the page that is being left would flash "Drill not found."
      await queryClient.invalidateQueries({
        queryKey: ['drills'],
        refetchType: onOwnPage ? 'none' : 'active',
      });
      if (onOwnPage) await navigate('/drills', { replace: true });
      onClose();
    },
    onError: (error) => reportFailure('Failed to delete drill', error),
  });

  return (
    <AlertDialog open onOpenChange={onClose}>
      <AlertDialogContent>
        <AlertDialogHeader className="pr-0">
          <AlertDialogTitle>Delete this drill? This cannot be undone.</AlertDialogTitle>
          <AlertDialogDescription className="wrap-anywhere">
            “{drill.title}” will leave the library and every member’s favorites. To hide it for now,
            edit it and turn off Published.
          </AlertDialogDescription>
        </AlertDialogHeader>
        <AlertDialogFooter>
          <AlertDialogCancel disabled={deletion.isPending}>Cancel</AlertDialogCancel>
          <Button variant="destructive" busy={deletion.isPending} onClick={() => deletion.mutate()}>
            {deletion.isPending ? 'Deleting...' : 'Delete'}
          </Button>
        </AlertDialogFooter>
      </AlertDialogContent>
    </AlertDialog>
  );
}
