import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Shuffle, SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { describeKit } from '@shared/planning/kit';
import { outlineOf } from '@shared/planning/outline';
import { describeSpace, subjectOf } from '@shared/planning/plan-words';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { describeSquad } from '../format';
import { PlannerForm } from '../request/planner-form';
import { describeLeftOut, suggestionPath, type PlanRequest } from '../request/request';
import { drillActionsOf } from '../timeline/adapt';
import { AimCard } from '../timeline/aim';
import { drillIdsOf, ofDrill, type Block } from '../timeline/block';
import { BlockCard } from '../timeline/block-card';
import { GridsCard } from '../timeline/grids';
import { PlanLayout, PlanSkeleton } from '../timeline/layout';
import { Overview } from '../timeline/overview';
import { UnusedOwnDrills } from '../unused-own-drills';
import { BetterWithPro } from './better-with-pro';
import { NoPlan } from './no-plan';
import { SaveButton } from './save-button';
import {
  findAnother,
  pinnedPath,
  suggestionQuery,
  readPinnedDrills,
  type Suggested,
} from './suggestion-query';

const DrillPicker = lazy(() => import('../timeline/drill-picker'));

export function Suggestion({ request }: { request: PlanRequest }): ReactNode {
  const [params] = useSearchParams();
  const [isChanging, setChanging] = useState(false);
  const query = useQuery({
    ...suggestionQuery(request, readPinnedDrills(params), useUser()?.id),
    placeholderData: keepPreviousData,
  });
  const { units } = useUnits();
  const { equipment, minutes, space } = request;
  const leftOut = describeLeftOut(params, request);
  return (
    <>
      <div className="mb-4 flex items-start justify-between gap-3 sm:mb-6">
        <div className="min-w-0">
          <h1 className="text-3xl sm:text-5xl">Your practice</h1>
          <p className="mt-1 text-muted-foreground sm:text-lg">
            {[
              describeSquad(request),
              `${minutes} min`,
              subjectOf(request),
              space && describeSpace(space, units),
              equipment && describeKit(equipment),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <Button
          variant="outline"
          size="sm"
          aria-expanded={isChanging}
          onClick={() => setChanging(!isChanging)}
        >
          <SlidersHorizontal /> Change
        </Button>
      </div>
      {isChanging && (
        <div className="mb-4 rounded-2xl border bg-card p-4 sm:mb-8">
          <PlannerForm
            key={suggestionPath(request)}
            initial={request}
            onSent={() => setChanging(false)}
          />
        </div>
      )}
      {leftOut && (
        <Notice tone="warning" className="mb-3">
          {leftOut}
        </Notice>
      )}
      {query.data ? (
        <Practice
          request={request}
          {...query.data}
          isOutdated={query.isPlaceholderData}
          hasActions={!isChanging}
        />
      ) : query.isError ? (
        <NoPlan request={request} query={query} />
      ) : (
        <PlanSkeleton />
      )}
    </>
  );
}

interface PracticeProps extends Suggested {
  request: PlanRequest;
  /** The blocks are those of the address before, while the new ones load. */
  isOutdated: boolean;
  hasActions: boolean;
}

function Practice(props: PracticeProps): ReactNode {
  const { request, blocks, betterWithPro, isOutdated, hasActions } = props;
  const navigate = useNavigate();
  const { search } = useLocation();
  const user = useUser();
  const [swapping, setSwapping] = useState<Block | null>(null);
  const another = useMutation<PlanRequest | null, Error, string>({
    mutationFn: async () => {
      const next = await findAnother(request, blocks, user?.id);
      if (next) await navigate(suggestionPath(next));
      return next;
    },
  });
  const outline = outlineOf(blocks, request);
  const noOther =
    another.data === null && 'We found no other practice that fits. Try swapping a block.';
  const trouble = another.variables === search && (another.error?.message ?? noOther);

  function swap(drill: Drill): void {
    const swapped = blocks.map((it) => (it === swapping ? { ...it, ...ofDrill(drill) } : it));
    void navigate(pinnedPath(request, swapped), { preventScrollReset: true });
  }

  return (
    <div aria-busy={isOutdated}>
      <PlanLayout
        extra={<GridsCard blocks={blocks} outlines={outline.blocks} space={request.space} />}
        side={
          <>
            <AimCard problem={request.problem} />
            <Overview blocks={blocks} outline={outline} wish={isOutdated ? null : request} />
            <div
              data-action-bar
              inert={isOutdated}
              className={cn(
                'inset-x-0 bottom-(--bottom-bar) z-30 grid grid-cols-2 gap-2 max-lg:fixed max-lg:border-t max-lg:bg-card max-lg:p-3',
                !hasActions && 'max-lg:hidden',
              )}
            >
              {trouble && (
                <Notice tone="warning" className="col-span-full">
                  {trouble}
                </Notice>
              )}
              <Button
                variant="outline"
                size="lg"
                className="px-3"
                busy={another.isPending}
                onClick={() => another.mutate(search)}
              >
                <Shuffle /> Another one
              </Button>
              <SaveButton request={request} blocks={blocks} />
            </div>
            <p className="px-1 text-sm text-muted-foreground max-lg:hidden">
              Save it to edit it, print it, share it and run it at the field
              {user ? '.' : ', with a free account.'}
            </p>
          </>
        }
      >
        <ol aria-label="Blocks" className="flex flex-col gap-3">
          {outline.blocks.map((facts, at) => {
            const block = blocks[at];
            return (
              block && (
                <li key={block.key}>
                  <BlockCard
                    block={block}
                    outline={facts}
                    drillActions={drillActionsOf(block, (more) =>
                      pinnedPath(request, blocks, more),
                    )}
                    corner={
                      <Button
                        variant="ghost"
                        size="sm"
                        aria-label={`Swap ${block.title}`}
                        busy={isOutdated}
                        onClick={() => setSwapping(block)}
                      >
                        <ArrowLeftRight /> Swap
                      </Button>
                    }
                  />
                </li>
              )
            );
          })}
        </ol>
        {!isOutdated && <BetterWithPro drills={betterWithPro} />}
        {!isOutdated && (
          <UnusedOwnDrills
            squad={request}
            isUsed={({ id }) => drillIdsOf(blocks).includes(id)}
            ifFitting="It fits your team. Tap Swap on a block to put it in."
          />
        )}
      </PlanLayout>
      <Suspense>
        {swapping && (
          <DrillPicker
            squad={request}
            replacing={swapping}
            taken={drillIdsOf(blocks)}
            onPick={swap}
            onClose={() => setSwapping(null)}
          />
        )}
      </Suspense>
    </div>
  );
}
