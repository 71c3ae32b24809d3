import { useMemo, type ReactNode } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { newRun } from '@shared/field/run';
import { runningOrder } from '@shared/field/running-order';
import { Button } from '@/components/ui/button';
import { BlockScreen } from './block-screen';
import { FinishScreen } from './finish-screen';
import { StartScreen } from './start-screen';
import { useRun } from './use-run';

/** Runs a plan that has at least one block. */
export function Practice({ plan }: { plan: KeptPlan }): ReactNode {
  const control = useRun(plan);
  const { run, act } = control;
  const order = useMemo(() => runningOrder(run.plan, run.arrangement), [run.plan, run.arrangement]);
  const block = order.blocks.find(({ at }) => at === run.at);
  const startOver = (): void => act((_run, now) => newRun(plan, now));

  if (run.startedAt === null) return <StartScreen {...control} order={order} />;
  if (run.finishedAt !== null || !block)
    return <FinishScreen {...control} onStartOver={startOver} />;
  return (
    <BlockScreen {...control} order={order} block={block}>
      {plan.updatedAt > run.plan.updatedAt && (
        <div className="flex items-center gap-3 rounded-2xl bg-warning-soft p-3 text-warning">
          <p className="flex-1 font-medium">The plan was edited after this practice began.</p>
          <Button variant="outline" onClick={startOver}>
            Start over
          </Button>
        </div>
      )}
    </BlockScreen>
  );
}
