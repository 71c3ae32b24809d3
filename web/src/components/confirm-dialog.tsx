import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { errorMessage } from '@/api/client';
import { Notice } from './notice';
import {
  AlertDialog,
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogFooter,
  AlertDialogHeader,
  AlertDialogTitle,
} from './ui/alert-dialog';
import { Button } from './ui/button';

interface ConfirmDialogProps {
  title: string;
  /** What will happen. */
  description: ReactNode;
  confirmLabel: string;
  busyLabel?: string;
  destructive?: boolean;
  /** The dialog closes when this succeeds, and shows what it throws. */
  onConfirm: () => Promise<unknown>;
  /** Reports a failure in place of the dialog's own notice. */
  onError?: (error: Error) => void;
  onClose: () => void;
}

/** A question that is open for as long as it is rendered. */
export function ConfirmDialog({
  title,
  description,
  confirmLabel,
  busyLabel = 'Working...',
  destructive,
  onConfirm,
  onError,
  onClose,
}: ConfirmDialogProps): ReactNode {
  const action = useMutation({ mutationFn: onConfirm, onSuccess: () => onClose(), onError });
  return (
    <AlertDialog open onOpenChange={() => action.isPending || onClose()}>
      <AlertDialogContent>
        <AlertDialogHeader className="pr-0 wrap-anywhere">
          <AlertDialogTitle>{title}</AlertDialogTitle>
          <AlertDialogDescription>{description}</AlertDialogDescription>
        </AlertDialogHeader>
        {action.isError && !onError && <Notice tone="error">{errorMessage(action.error)}</Notice>}
        <AlertDialogFooter>
          <AlertDialogCancel disabled={action.isPending}>Cancel</AlertDialogCancel>
          <Button
            variant={destructive ? 'destructive' : 'default'}
            busy={action.isPending}
            onClick={() => action.mutate()}
          >
            {action.isPending ? busyLabel : confirmLabel}
          </Button>
        </AlertDialogFooter>
      </AlertDialogContent>
    </AlertDialog>
  );
}
