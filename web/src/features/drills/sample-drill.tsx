import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { ArrowRight, ClipboardList } from 'lucide-react';
import { drillPath } from '@shared/site/pages';
import { chooseSample } from '@shared/drills/sample-drill';
import { drillInUnits } from '@shared/format/drill-in-units';
import { drillQueries, type Drill } from '@/api/drills';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { useUnits } from '@/features/units/use-units';
import { useOnScreen } from '@/lib/use-on-screen';
import { Steps } from './drill-instructions';
import { factLine } from './facts';
import { VideoPlayer } from './video-player';

const LoopingDiagram = lazy(() => import('./looping-diagram'));

const STEPS_SHOWN = 3;

interface SampleDrillProps {
  /** A button to go beside the link to the drill. */
  action: (drill: Drill) => ReactNode;
}

/** One real drill, for the home page. */
export function SampleDrill({ action }: SampleDrillProps): ReactNode {
  const list = useInfiniteQuery(drillQueries.list({}));
  const sample = chooseSample(list.data?.pages[0]?.items ?? []);
  return (
    <section id="sample-drill" tabIndex={-1} className="scroll-mt-6">
      <h2 className="mb-6 text-3xl sm:text-4xl">How our drills work</h2>
      {sample ? (
        <Sample drill={sample} action={action(sample)} />
      ) : list.isError ? (
        <LoadError what="the sample drill" query={list} />
      ) : list.isPending ? (
        <Skeleton className="h-96" />
      ) : (
        <EmptyState
          icon={ClipboardList}
          title="No drills are published yet."
          text="Check back soon."
        />
      )}
    </section>
  );
}

function Sample({ drill, action }: { drill: Drill; action: ReactNode }): ReactNode {
  const { data: whole, isPending } = useQuery(drillQueries.one(drill.id));
  const { description, objectives, steps } = drillInUnits(
    { ...drill, steps: whole?.steps?.slice(0, STEPS_SHOWN) ?? [] },
    useUnits().units,
  );
  const waiting = <div className="aspect-square rounded-2xl bg-muted sm:aspect-4/3" />;
  // The player's code waits until the visitor has scrolled this far.
  const box = useRef<HTMLDivElement>(null);
  const [wasSeen, setSeen] = useState(false);
  if (useOnScreen(box) && !wasSeen) setSeen(true);
  return (
    <div ref={box} className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[7fr_6fr] lg:gap-10">
      {!drill.hasDiagram || drill.locked || !(whole || isPending) ? (
        <VideoPlayer drill={drill} />
      ) : (
        <Suspense fallback={waiting}>
          {whole && wasSeen ? <LoopingDiagram drill={whole} /> : waiting}
        </Suspense>
      )}
      <div className="flex min-w-0 flex-col gap-4">
        <div>
          <h3 className="text-2xl">{drill.title}</h3>
          <p className="font-medium text-primary">{factLine(drill)}</p>
        </div>
        <p className="line-clamp-4 text-muted-foreground">{description}</p>
        {isPending ? (
          <Skeleton className="h-36" />
        ) : steps.length > 0 ? (
          <Steps steps={steps} />
        ) : (
          <CheckList items={objectives} />
        )}
        <div className="mt-1 flex flex-col gap-2 sm:flex-row">
          <ButtonLink to={drillPath(drill.id)}>
            See the whole drill <ArrowRight />
          </ButtonLink>
          {action}
        </div>
      </div>
    </div>
  );
}
