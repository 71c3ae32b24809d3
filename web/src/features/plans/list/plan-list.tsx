import { CalendarDays, ClipboardList, CloudOff, Link2, Play, Plus, Sparkles } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { cardClasses } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { checkoutPath } from '@/lib/checkout-path';
import { cn } from '@/lib/cn';
import { countOf } from '@/lib/format';
import { planPath, type PlanSummary } from '../api';
import { hasUnsaved, onUnsavedChange } from '../editor/unsaved-edits';
import { describeSquad, describeWhen, today } from '../format';
import { PendingPlanNotice } from '../pending-plan-notice';
import { recallRequest } from '../request/request';
import { groupPlans } from './group-plans';
import { PlanMenu } from './plan-menu';
import { useNewPlan } from './use-new-plan';
import { usePlanList } from './use-plan-list';

const gridClasses = 'grid grid-cols-1 gap-3 md:grid-cols-2';

export function PlanList(): ReactNode {
  const navigate = useNavigate();
  const { query: list, plans: items, total, limit, showMore } = usePlanList();
  const empty = useNewPlan(({ id }) => navigate(planPath(id)));

  function startEmpty(): void {
    const { age, players, equipment, space } = recallRequest();
    empty.start({ body: { age, players, equipment, ...(space && { space }), blocks: [] } });
  }

  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <h1 className="text-3xl sm:text-5xl">Practice Plans</h1>
          <p className="mt-1 min-h-6 text-muted-foreground">
            {items && <Allowance count={total} limit={limit} />}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          <ButtonLink to="/plan" size="sm">
            <Sparkles /> Suggest a practice
          </ButtonLink>
          <Button variant="outline" size="sm" busy={empty.isPending} onClick={startEmpty}>
            <Plus /> Start empty
          </Button>
        </div>
      </div>
      {items && <PendingPlanNotice hasRoom={limit === null || total < limit} />}
      {limit !== null && total > limit && (
        <Notice title={`All ${total} of your plans are still yours.`}>
          Without Pro you can go on editing, sharing and running them. To make a new one, delete{' '}
          {total - limit + 1} or{' '}
          <Link to={checkoutPath('plan-limit')} className="link">
            get Pro
          </Link>
          .
        </Notice>
      )}
      {!items ? (
        list.isError ? (
          <LoadError what="your plans" query={list} />
        ) : (
          <div role="status" className={gridClasses}>
            <span className="sr-only">Loading your plans...</span>
            <Skeleton className="h-32 rounded-2xl" />
            <Skeleton className="h-32 rounded-2xl" />
          </div>
        )
      ) : items.length === 0 ? (
        <EmptyState
          icon={ClipboardList}
          title="No plans yet."
          text="Press Suggest a practice, say who is coming, and you have one in seconds."
        />
      ) : (
        groupPlans(items).map(({ name, plans }) => (
          <section key={name} aria-label={name}>
            <h2 className="mb-2 text-xl">{name}</h2>
            <div className={gridClasses}>
              {plans.map((plan) => (
                <PlanCard key={plan.id} plan={plan} />
              ))}
            </div>
          </section>
        ))
      )}
      {showMore}
      <ButtonLink to="/field" variant="link" className="self-start px-0">
        <CloudOff /> Kept offline
      </ButtonLink>
      {empty.dialog}
    </div>
  );
}

function Allowance({ count, limit }: { count: number; limit: number | null }): ReactNode {
  if (limit === null || count > limit) return countOf(count, 'plan');
  return (
    <>
      {count} of {limit} plans.{' '}
      <Link to={checkoutPath('plan-limit')} className="link">
        Pro keeps more
      </Link>
    </>
  );
}

function PlanCard({ plan }: { plan: PlanSummary }): ReactNode {
  const { id, title, date, minutes, blockCount, isShared } = plan;
  const when = describeWhen(plan);
  const isUnsaved = useSyncExternalStore(onUnsavedChange, () => hasUnsaved(id));
  return (
    <article
      aria-label={title}
      className={cn(cardClasses, 'relative flex gap-3 p-3 hover:border-input sm:gap-4 sm:p-4')}
    >
      <p className="turf grid h-20 w-16 shrink-0 place-content-center rounded-xl text-center text-xs text-pitch-muted">
        <span className="font-heading text-2xl leading-none font-bold text-bib">{minutes}</span> min
      </p>
      <div className="flex min-w-0 flex-1 flex-col justify-center gap-1 text-sm">
        <h3 className="text-lg leading-tight">
          <Link to={planPath(id)} className="after:absolute after:inset-0">
            {title}
          </Link>
        </h3>
        {when && (
          <p className="flex items-center gap-1.5 font-medium text-primary">
            <CalendarDays className="size-4 shrink-0" /> {when}
          </p>
        )}
        <p className="text-muted-foreground">{describeSquad(plan)}</p>
        <p className="flex flex-wrap gap-1 empty:hidden">
          {isUnsaved && <Badge variant="warning">Open to save your changes</Badge>}
          {date === today() && <Badge>Today</Badge>}
          {isShared && (
            <Badge variant="secondary">
              <Link2 /> Shared
            </Badge>
          )}
        </p>
      </div>
      <div className="-my-1 -mr-1 flex flex-col justify-between">
        <PlanMenu plan={plan} />
        {blockCount > 0 && (
          <ButtonLink
            to={`/field/${id}`}
            variant="secondary"
            size="icon"
            aria-label={`Start ${title}`}
            className="relative"
          >
            <Play className="fill-current" />
          </ButtonLink>
        )}
      </div>
    </article>
  );
}
