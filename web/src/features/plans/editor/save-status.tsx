import { useMutation } from '@tanstack/react-query';
import { Check, CloudOff, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage, hasCode } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { createPlan, planPath } from '../api';
import { Autosave, type SaveState } from './autosave';
import { inputOf } from './draft';

export function SaveStatus({ isSaved, error }: Pick<SaveState, 'isSaved' | 'error'>): ReactNode {
  const [Icon, text] = error
    ? [CloudOff, 'Not saved']
    : isSaved
      ? [Check, 'Saved']
      : [LoaderCircle, 'Saving...'];
  return (
    <p
      role="status"
      aria-label="Saving"
      className={cn(
        'flex items-center justify-end gap-1.5 text-sm font-medium',
        error ? 'text-destructive' : 'text-muted-foreground',
      )}
    >
      <Icon className={cn('size-4', Icon === LoaderCircle && 'animate-spin')} /> {text}
    </p>
  );
}

export function SaveTrouble({
  state: { error, draft, saved },
  retry,
}: {
  state: SaveState;
  retry: () => Promise<boolean>;
}): ReactNode {
  const navigate = useNavigate();
  const isGone = hasCode(error, 'not_found');
  const rescue = useMutation({
    mutationFn: async () => {
      if (!isGone) {
        await retry();
        return;
      }
      const { id } = await createPlan(inputOf(draft));
      await navigate(planPath(id), { replace: true });
      Autosave.discard(saved.id);
    },
  });
  return (
    <Notice tone="error" className="mb-2 flex items-center justify-between gap-3 text-sm">
      <p>
        {rescue.error?.message ??
          (isGone
            ? 'This plan was deleted somewhere else.'
            : `${errorMessage(error)} Your changes are kept on this device.`)}
      </p>
      <Button variant="outline" size="sm" busy={rescue.isPending} onClick={() => rescue.mutate()}>
        {isGone ? 'Save as new' : 'Retry'}
      </Button>
    </Notice>
  );
}
