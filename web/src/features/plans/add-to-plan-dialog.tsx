import { useMutation } from '@tanstack/react-query';
import { Check, Crown, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { drillPath } from '@shared/site/pages';
import { minutesFor } from '@shared/planning/place';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { api, unwrap } from '@/api/client';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { useSite, useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { rememberWantedDrill } from '@/lib/wanted-drill';
import { planParams, cachePlan, planPath, type Plan } from './api';
import { describePlan } from './list/group-plans';
import { useNewPlan } from './list/use-new-plan';
import { usePlanList } from './list/use-plan-list';
import type { NewPlan } from './pending-plan';
import { recallRequest } from './request/request';

const OFFER_MS = 10_000;

interface DialogProps {
  drill: Drill;
  onClose: () => void;
}

export default function AddToPlanDialog({
  drill,
  resumeAt,
  onClose,
}: DialogProps & { resumeAt: string }): ReactNode {
  const signedIn = useUser() !== null;
  const { allowRegistration } = useSite();
  const upgradeLabel = useUpgradeLabel();
  const back = drillPath(drill.id) + resumeAt;
  if (signedIn && !drill.locked) return <PlanChoice drill={drill} onClose={onClose} />;
  return (
    <FormDialog
      title={drill.locked ? 'Plan with this drill as a Pro member' : 'Sign in to add it to a plan'}
      description={
        drill.locked
          ? `${drill.title} is a Pro drill. Pro opens every drill and keeps more plans.`
          : `A free account keeps ${PLAN_LIMITS.freePlans} practice plans to edit, print and run at the field.`
      }
      onClose={onClose}
    >
      <div className="flex flex-col gap-2">
        {drill.locked && (
          <ButtonLink
            to={checkoutPath('locked-drill', drill)}
            size="lg"
            onClick={() => rememberWantedDrill(drill)}
          >
            <Crown /> {upgradeLabel}
          </ButtonLink>
        )}
        {!signedIn && (
          <ButtonLink to={authPath(back)} variant={drill.locked ? 'outline' : 'default'}>
            Sign In
          </ButtonLink>
        )}
        {!drill.locked && allowRegistration && (
          <ButtonLink to={authPath(back, 'signup')} variant="outline">
            Create Account
          </ButtonLink>
        )}
      </div>
    </FormDialog>
  );
}

/**
 * A new plan with this drill, for the coach's last team. If they never entered one, it takes an age
 * and a headcount that suit the drill.
 */
function startWith(drill: Drill): NewPlan {
  const within = (value: number, { min, max }: { min: number; max: number }): number =>
    Math.min(max, Math.max(min, value));
  const { age, players, equipment, space } = recallRequest({
    age: within(drill.ageMin ?? 9, PLAN_LIMITS.age),
    players: within(drill.playersMax ?? 12, PLAN_LIMITS.players),
  });
  const blocks = [{ drillId: drill.id, minutes: minutesFor(drill) }];
  return { body: { age, players, equipment, ...(space && { space }), blocks } };
}

function PlanChoice({ drill, onClose }: DialogProps): ReactNode {
  const navigate = useNavigate();
  const { query: list, plans, showMore } = usePlanList();

  function added({ id, title, blocks }: Plan): void {
    const warning = blocks.find(({ drillId }) => drillId === drill.id)?.warning;
    toast[warning ? 'warning' : 'success'](`Added to ${title}`, {
      description: warning,
      duration: OFFER_MS,
      action: { label: 'Open plan', onClick: () => void navigate(planPath(id)) },
    });
    onClose();
  }

  const fresh = useNewPlan(added);
  const add = useMutation({
    mutationFn: (id: string) =>
      unwrap(
        api.POST('/api/plans/{id}/blocks', { ...planParams(id), body: { drillId: drill.id } }),
      ),
    onSuccess: (plan) => added(cachePlan(plan)),
  });
  const isBusy = add.isPending || fresh.isPending;

  return (
    <FormDialog title="Add to plan" description={drill.title} onClose={onClose}>
      {add.error && <Notice tone="error">{add.error.message}</Notice>}
      {plans ? (
        <ul className="flex flex-col gap-2 empty:hidden">
          {plans.map((plan) => {
            const isIn = plan.drillIds.includes(drill.id);
            return (
              <li key={plan.id}>
                <Button
                  variant="outline"
                  disabled={isIn}
                  busy={isBusy}
                  className="w-full justify-between text-left"
                  onClick={() => add.mutate(plan.id)}
                >
                  <span className="min-w-0">
                    <span className="block truncate">{plan.title}</span>
                    <span className="text-sm font-normal text-muted-foreground">
                      {isIn ? 'In this plan already' : describePlan(plan)}
                    </span>
                  </span>
                  {isIn ? <Check /> : <Plus />}
                </Button>
              </li>
            );
          })}
        </ul>
      ) : list.isError ? (
        <LoadError what="your plans" query={list} />
      ) : (
        <Skeleton className="h-16" />
      )}
      {showMore}
      <Button variant="secondary" busy={isBusy} onClick={() => fresh.start(startWith(drill))}>
        Start a new plan with it
      </Button>
      {fresh.dialog}
    </FormDialog>
  );
}
