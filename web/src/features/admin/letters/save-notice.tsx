import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { reportFailure } from '../report-failure';
import type { DraftState } from './use-draft';

export function SaveNotice({ draft, saveError, save, settle }: DraftState): ReactNode {
  const attempt = useMutation({
    mutationFn: (action: () => Promise<unknown>) => action(),
    onError: (error) => reportFailure('Could not save the letter', error),
  });
  if (!saveError) return null;
  const choice = (label: string, action: () => Promise<unknown>): ReactNode => (
    <Button variant="outline" busy={attempt.isPending} onClick={() => attempt.mutate(action)}>
      {label}
    </Button>
  );
  return (
    <Notice tone="warning" title="Your changes are not saved yet">
      <p>{saveError.message}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        {hasCode(saveError, 'edit_conflict') ? (
          <>
            {choice('Keep Mine', () => settle(draft))}
            {choice('Use the Other Version', () => settle())}
          </>
        ) : (
          choice('Retry', save)
        )}
      </div>
    </Notice>
  );
}
