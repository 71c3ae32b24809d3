import { useMutation } from '@tanstack/react-query';
import { Crown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { errorMessage, hasCode } from '@/api/client';
import type { Drill } from '@/api/drills';
import { membershipQuery, useIsKnownFree } from '@/api/membership';
import { queryClient } from '@/api/query-client';
import { useUser } from '@/api/session';
import { useSite, useTrialOffer } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { useChoiceDialog, type Ask } from '@/components/use-choice-dialog';
import { mayDiscard, useLeaveGuard } from '@/components/use-leave-guard';
import { placeServerErrors } from '@/features/drill-form/server-errors';
import { formatPrice } from '@/features/membership/prices';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { forgetOldAnswers } from './api';
import type { Slot } from './drafts';
import { OwnDrillFields } from './own-drill-fields';
import { isUnanswered, saveDraft } from './save-draft';
import { useDraftForm, type Start } from './use-draft-form';

interface OwnDrillFormProps {
  slot: Slot;
  start: Start;
  cancelPath: string;
  savedPath: (drill: Drill) => string;
}

export function OwnDrillForm({ slot, start, cancelPath, savedPath }: OwnDrillFormProps): ReactNode {
  const user = useUser();
  // While the membership is not known, the server is left to decide.
  const needsPro = useIsKnownFree() || !user;
  const { allowRegistration } = useSite();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const draft = useDraftForm(user?.id, slot, start);
  const { form } = draft;
  const [ask, question] = useChoiceDialog();
  const [exit, setExit] = useState<string>();
  const element = useRef<HTMLFormElement>(null);

  const saving = useMutation({
    mutationFn: () => saveDraft(draft, ask),
    onSuccess: (drill) => {
      if (!drill) return;
      draft.finish();
      forgetOldAnswers(drill);
      toast.success('Drill saved');
      setExit(savedPath(drill));
    },
    onError: (error) => {
      placeServerErrors(error, form.setError);
      if (hasCode(error, 'pro_required')) void queryClient.invalidateQueries(membershipQuery);
    },
  });

  // The network may be gone by the time that the coach starts to draw.
  useEffect(() => void import('@/features/diagram-editor/diagram-editor').catch(() => null), []);

  const { submitCount } = form.formState;
  useEffect(() => {
    const fault = element.current?.querySelector<HTMLElement>(
      '[aria-invalid=true], [data-invalid], [data-failure]',
    );
    fault?.closest('details')?.setAttribute('open', '');
    fault?.focus({ preventScroll: true });
    fault?.scrollIntoView({ block: 'center' });
  }, [submitCount, saving.error]);

  function submit(): void {
    if (saving.isPending) return;
    if (!needsPro) {
      void form.handleSubmit(() => saving.mutate())();
      return;
    }
    draft.keep();
    const mode = allowRegistration ? 'signup' : undefined;
    void navigate(user ? checkoutPath('own-drills') : authPath(pathname + search, mode));
  }

  async function cancel(): Promise<void> {
    if (draft.hasChanges() && !(await mayDiscard(ask))) return;
    draft.finish();
    setExit(cancelPath);
  }

  async function startOver(): Promise<void> {
    if (await mayDiscard(ask)) draft.startOver(start);
  }

  if (exit) return <Navigate to={exit} replace />;
  return (
    <FormProvider {...form}>
      <form
        ref={element}
        noValidate
        autoComplete="off"
        className="flex flex-col gap-3 sm:gap-4 lg:**:scroll-mb-20"
        // Enter, or a phone keyboard's Go, is pressed to put the keyboard away, long before the end.
        onSubmit={(event) => event.preventDefault()}
      >
        {draft.isRestored && (
          <Notice className="flex items-center justify-between gap-3 py-2">
            <p>Your unsaved work from earlier is back.</p>
            <Button
              variant="outline"
              size="sm"
              busy={saving.isPending}
              onClick={() => void startOver()}
            >
              Start over
            </Button>
          </Notice>
        )}
        {needsPro && <TrialNotice isEdit={slot.startsWith('edit:')} />}
        {draft.isAtRisk && <AtRisk ask={ask} />}
        <OwnDrillFields saved={start.values} />
        {saving.error && <Failure error={saving.error} isKept={!draft.isAtRisk} />}
        <div
          data-action-bar
          className="inset-x-0 bottom-(--bottom-bar) z-30 flex justify-end gap-2 border-t bg-card p-3 max-lg:fixed lg:sticky lg:-mx-1 lg:bg-background lg:px-1"
        >
          <Button variant="outline" size="lg" busy={saving.isPending} onClick={() => void cancel()}>
            Cancel
          </Button>
          <Button
            size="lg"
            busy={saving.isPending}
            className="max-sm:flex-1 sm:min-w-44"
            onClick={submit}
          >
            {needsPro && user && <Crown />}
            {saving.isPending
              ? 'Saving...'
              : !needsPro
                ? 'Save'
                : user
                  ? 'Go Pro to save'
                  : `Sign ${allowRegistration ? 'up' : 'in'} to save`}
          </Button>
        </div>
      </form>
      {question}
    </FormProvider>
  );
}

function TrialNotice({ isEdit }: { isEdit: boolean }): ReactNode {
  const price = formatPrice(useSite().prices.monthly);
  const trial = useTrialOffer();
  return (
    <Notice>
      {isEdit ? 'Saving a change' : 'Try it for free. Saving a drill'} takes Pro, at {price} a month
      {trial && ` after ${trial} free`}. Your work waits on this device until then.
    </Notice>
  );
}

function AtRisk({ ask }: { ask: Ask }): ReactNode {
  useLeaveGuard(true, ask);
  return (
    <Notice tone="warning">
      This browser won’t store your work, so it is lost if you leave this page before you save.
    </Notice>
  );
}

function Failure({ error, isKept }: { error: Error; isKept: boolean }): ReactNode {
  return (
    <div data-failure tabIndex={-1} className="rounded-xl">
      <Notice tone="error" title={isUnanswered(error) ? 'The save got no answer' : 'Not saved'}>
        {errorMessage(error)} {isKept && 'Your work is kept on this device.'}
        {hasCode(error, 'own_drill_limit') && (
          <ButtonLink to={MY_DRILLS_PATH} variant="outline" size="sm" className="mt-2 flex w-fit">
            Open My Drills
          </ButtonLink>
        )}
      </Notice>
    </div>
  );
}
