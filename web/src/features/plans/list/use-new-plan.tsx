import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { hasCode } from '@/api/client';
import type { Plan } from '../api';
import LimitDialog from './limit-dialog';

interface NewPlanOptions {
  make: () => Promise<Plan>;
  onMade: (plan: Plan) => Promise<void> | void;
  /** The id of the plan that is being copied. */
  original?: string;
}

/** Makes one more plan, by way of the dialog on the free limit if need be. Render `dialog`. */
export function useNewPlan({ make, onMade, original }: NewPlanOptions): {
  start: () => void;
  isPending: boolean;
  dialog: ReactNode;
} {
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: make,
    onSuccess: (plan) => onMade(plan),
    onError: (failure) => {
      if (!hasCode(failure, 'plan_limit'))
        toast.error('Could not make the plan', { description: failure.message });
    },
  });
  const start = (): void => mutate();
  const dialog = hasCode(error, 'plan_limit') && (
    <LimitDialog
      waiting={original ? 'The copy' : 'The new plan'}
      spared={original}
      onRoomMade={start}
      onClose={reset}
    />
  );
  return { start, isPending, dialog };
}
