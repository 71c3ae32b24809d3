import { useMutation } from '@tanstack/react-query';
import { BookmarkPlus } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { titleFor } from '@shared/planning/plan-words';
import { hasCode } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { useUser } from '@/api/session';
import { Button } from '@/components/ui/button';
import { authPath } from '@/lib/auth-path';
import { mayHaveSucceeded, planPath } from '../api';
import { explainCreateFailure, createPlanOnce, writeIdFor } from '../create-plan-once';
import type { NewPlan } from '../pending-plan';
import type { PlanRequest } from '../request/request';
import type { Block } from '../timeline/block';
import { readSaveId } from './save-id';
import { pinnedPath, SUGGESTIONS_KEY } from './suggestion-query';

const LimitDialog = lazy(() => import('../list/limit-dialog'));

function newPlanOf(request: PlanRequest, blocks: Block[]): NewPlan {
  const { age, players, category, equipment, space, problem } = request;
  return {
    body: {
      title: titleFor(request),
      ...{ age, players, category, equipment },
      // Left out when empty, so that a save which an earlier release left waiting is recognized.
      ...(space && { space }),
      ...(problem && { problem }),
      blocks: blocks.map(({ drillId, minutes, reason }) => ({ drillId, minutes, reason })),
    },
  };
}

/**
 * Also saves without a press when a member arrives with a save id in the address, as they do after
 * signing in.
 */
export function SaveButton({
  request,
  blocks,
}: {
  request: PlanRequest;
  blocks: Block[];
}): ReactNode {
  const navigate = useNavigate();
  const signedIn = useUser() !== null;
  const saveId = readSaveId(useSearchParams()[0]);
  const asked = newPlanOf(request, blocks);
  const writeId = (): string => saveId ?? writeIdFor(asked);
  const stay = (): void =>
    void navigate(pinnedPath(request, blocks), { replace: true, preventScrollReset: true });
  const signIn = (): void =>
    void navigate(authPath(pinnedPath(request, blocks, { save: writeId() })));

  const save = useMutation({
    mutationFn: () => createPlanOnce(asked, writeId()),
    onSuccess: async ({ id }) => {
      await navigate(planPath(id), { replace: saveId !== null });
      // The next suggestion avoids the drills of this plan.
      void queryClient.invalidateQueries({ queryKey: SUGGESTIONS_KEY, refetchType: 'none' });
    },
    onError: (error) => {
      if (hasCode(error, 'unauthenticated')) signIn();
      else if (hasCode(error, 'write_id_reused')) {
        // This id already saved the practice, and one of its drills has changed since.
        toast.info('This practice was saved earlier');
        void navigate('/plans', { replace: true });
      } else if (!hasCode(error, 'plan_limit')) {
        const { title, description } = explainCreateFailure(error);
        toast.error(title, { description, position: 'top-center' });
        // Pin these drills in the address, so that a reload shows them again. If the save may have
        // succeeded, keep the address and its save id as they are.
        if (!saveId || !mayHaveSucceeded(error)) stay();
      }
    },
  });

  const { mutate } = save;
  const used = useRef<string | null>(null);
  useEffect(() => {
    if (!signedIn || !saveId || used.current === saveId) return;
    used.current = saveId;
    mutate();
  }, [signedIn, saveId, mutate]);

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
            subject="This practice"
            onRoomMade={() => mutate()}
            onClose={() => {
              save.reset();
              if (saveId) stay();
            }}
          />
        )}
      </Suspense>
    </>
  );
}
