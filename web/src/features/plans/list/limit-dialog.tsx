import { Crown, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { checkoutPath } from '@/lib/checkout-path';
import { countOf } from '@/lib/format';
import type { PlanSummary } from '../api';
import { forgetPendingPlan } from '../pending-plan';
import { DeletePlanDialog } from './delete-plan-dialog';
import { describePlan } from './group-plans';
import { usePlanList } from './use-plan-list';

interface LimitDialogProps {
  /** What is waiting to be saved, such as "This practice". It starts the dialog's description. */
  subject: string;
  /** The plan that is being copied. It is not offered for deletion. */
  originalId?: string;
  onRoomMade: () => void;
  onClose: () => void;
}

export default function LimitDialog(props: LimitDialogProps): ReactNode {
  const { subject, originalId, onRoomMade, onClose } = props;
  const { query: list, plans, total, showMore } = usePlanList();
  const upgradeLabel = useUpgradeLabel();
  const [deleting, setDeleting] = useState<PlanSummary | null>(null);
  const surplus = Math.max(1, total - PLAN_LIMITS.freePlans + 1);
  return (
    <FormDialog
      title={`A free account keeps ${PLAN_LIMITS.freePlans} plans`}
      description={`${subject} is saved if you upgrade to Pro or make room now.`}
      onClose={() => {
        forgetPendingPlan();
        onClose();
      }}
    >
      <ButtonLink to={checkoutPath('plan-limit')} size="lg">
        <Crown /> {upgradeLabel}
      </ButtonLink>
      <div>
        <p className="text-sm font-semibold">Or delete {countOf(surplus, 'plan')} to make room</p>
        {plans ? (
          <ul className="divide-y">
            {plans
              .filter(({ id }) => id !== originalId)
              .map((plan) => (
                <li key={plan.id} className="flex items-center justify-between gap-2 py-2">
                  <p className="min-w-0">
                    <span className="block truncate font-medium">{plan.title}</span>
                    <span className="text-sm text-muted-foreground">{describePlan(plan)}</span>
                  </p>
                  <Button
                    variant="outline"
                    size="icon"
                    aria-label={`Delete ${plan.title}`}
                    onClick={() => setDeleting(plan)}
                  >
                    <Trash2 />
                  </Button>
                </li>
              ))}
          </ul>
        ) : list.isError ? (
          <LoadError what="your plans" query={list} />
        ) : (
          <Skeleton className="mt-2 h-44" />
        )}
      </div>
      {showMore}
      {deleting && (
        <DeletePlanDialog
          plan={deleting}
          onDeleted={() => {
            if (surplus === 1) onRoomMade();
          }}
          onClose={() => setDeleting(null)}
        />
      )}
    </FormDialog>
  );
}
