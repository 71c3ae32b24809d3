import { useMutation } from '@tanstack/react-query';
import { BookmarkPlus } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { hasCode } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { useUser } from '@/api/session';
import { Button } from '@/components/ui/button';
import { authPath } from '@/lib/auth-path';
import { planPath } from '../api';
import type { Request } from '../request/request';
import { newKey, type Block } from '../timeline/block';
import { forgetWaitingPractice, rememberWaitingPractice } from '../waiting-practice';
import { pinnedPath, SUGGESTIONS_KEY } from './practice';
import { savePractice, savePracticeOnce } from './save-practice';

const LimitDialog = lazy(() => import('../list/limit-dialog'));

/** Also saves by itself when a member arrives with a ticket, as they do from signing in. */
export function SaveButton({ request, blocks }: { request: Request; blocks: Block[] }): ReactNode {
  const navigate = useNavigate();
  const signedIn = useUser() !== null;
  const ticket = useSearchParams()[0].get('save');
  const savingPath = (): string => pinnedPath(request, blocks, { save: ticket ?? newKey() });
  const stay = (): Promise<void> | void =>
    navigate(pinnedPath(request, blocks), { replace: true, preventScrollReset: true });
  const signIn = (): void => void navigate(authPath(savingPath()));

  const save = useMutation({
    mutationFn: () =>
      ticket ? savePracticeOnce(request, blocks, ticket) : savePractice(request, blocks),
    onSuccess: async (id) => {
      if (ticket) forgetWaitingPractice();
      await navigate(planPath(id), { replace: ticket !== null });
      // The next suggestion avoids the drills of this plan.
      void queryClient.invalidateQueries({ queryKey: SUGGESTIONS_KEY, refetchType: 'none' });
    },
    onError: (error) => {
      if (hasCode(error, 'unauthenticated')) signIn();
      else if (!hasCode(error, 'plan_limit'))
        toast.error('Could not save the plan', {
          description: error.message,
          position: 'top-center',
        });
    },
  });

  const { mutate } = save;
  const used = useRef<string | null>(null);
  useEffect(() => {
    if (!signedIn || !ticket || used.current === ticket) return;
    used.current = ticket;
    mutate();
  }, [signedIn, ticket, mutate]);

  return (
    <>
      <Button
        size="lg"
        className="px-3"
        busy={save.isPending}
        onClick={signedIn ? () => mutate() : signIn}
      >
        <BookmarkPlus /> {save.isPending ? 'Saving...' : 'Save plan'}
      </Button>
      <Suspense>
        {hasCode(save.error, 'plan_limit') && (
          <LimitDialog
            waiting="This practice"
            onRoomMade={() => mutate()}
            onUpgrade={() => rememberWaitingPractice(savingPath())}
            onClose={() => {
              save.reset();
              if (ticket) void stay();
            }}
          />
        )}
      </Suspense>
    </>
  );
}
