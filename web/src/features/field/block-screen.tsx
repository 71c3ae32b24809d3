import { ArrowRight, ChevronLeft, ChevronRight, Flag, Pause, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { markSeen } from '@shared/field/adjust';
import { elapsed, next, pause, previous, start, timeLeft } from '@shared/field/run';
import { stageOf, type RunningBlock, type RunningOrder } from '@shared/field/running-order';
import { SleepNotice } from '@/components/sleep-notice';
import { Button } from '@/components/ui/button';
import { useGridPictures } from '@/features/plans/timeline/grids';
import { singleTap } from '@/lib/single-tap';
import { useWakeLock } from '@/lib/use-wake-lock';
import { AdjustBar } from './adjust-bar';
import { AimFold } from './aim-fold';
import { BlockGuide, Line } from './block-guide';
import { ChangeNotice } from './change-notice';
import { FieldFrame } from './field-frame';
import { LatePlayers } from './late-players';
import { OrderDialog } from './order-dialog';
import { SwapButton } from './swap-dialog';
import { TimerPanel } from './timer-panel';
import type { RunControl } from './use-run';
import { useTimerAlerts } from './use-timer-alerts';

type BlockScreenProps = RunControl & {
  order: RunningOrder;
  block: RunningBlock;
  /** Shown above the block. */
  children: ReactNode;
};

export function BlockScreen({ order, block, children, ...control }: BlockScreenProps): ReactNode {
  const { run, now, act } = control;
  const [showsOrder, setShowsOrder] = useState(false);
  const place = order.blocks.indexOf(block);
  const grids = useGridPictures(order.blocks, run.plan.space ?? null);
  const coming = order.blocks[place + 1];
  const stage = stageOf(block, elapsed(run, now));
  const isPaused = run.runningSince === null;
  const sleepRisk = useWakeLock();
  const [knowsOfSleep, setKnowsOfSleep] = useState(false);
  useTimerAlerts(block.at, stage);

  return (
    <FieldFrame
      page={`${block.at} ${block.drill?.id ?? ''}`}
      top={
        <TimerPanel
          stage={stage}
          isPaused={isPaused}
          left={timeLeft(run, now)}
          minutes={block.minutes}
          place={`Block ${place + 1} of ${order.blocks.length}`}
          onShowOrder={() => setShowsOrder(true)}
        />
      }
      notice={<ChangeNotice {...control} />}
      controls={
        <>
          <AdjustBar {...control} />
          <div className="flex gap-2 *:min-h-14 *:px-2 *:text-lg [&_svg]:size-6!">
            <Button
              variant="outline"
              aria-label="Previous"
              className="w-12 border-input"
              busy={place === 0}
              onClick={singleTap(() => act((it, moment) => previous(markSeen(it), moment)))}
            >
              <ChevronLeft />
            </Button>
            <Button
              variant={isPaused ? 'default' : 'outline'}
              className="flex-1 gap-1 border-input"
              onClick={singleTap(() => act(isPaused ? start : pause))}
            >
              {isPaused ? <Play /> : <Pause />} {isPaused ? 'Resume' : 'Pause'}
            </Button>
            <Button
              variant={isPaused ? 'outline' : 'default'}
              className="flex-1 gap-1 border-input"
              onClick={singleTap(() => act((it, moment) => next(markSeen(it), moment)))}
            >
              {coming ? 'Next' : 'Finish'} {coming ? <ChevronRight /> : <Flag />}
            </Button>
          </div>
        </>
      }
    >
      {sleepRisk && !knowsOfSleep && (
        <SleepNotice risk={sleepRisk} onDismiss={() => setKnowsOfSleep(true)} />
      )}
      {children}
      {stage !== 'play' && coming && (
        <p className="rounded-2xl bg-accent p-3 text-xl font-bold">Up next: {coming.title}</p>
      )}
      <div className="flex items-start justify-between gap-3">
        <h1 className="min-w-0 self-center text-2xl leading-7 sm:text-3xl lg:text-5xl">
          {block.title}
        </h1>
        {(block.drill ?? block.drillRemoved) && <SwapButton {...control} />}
      </div>
      <BlockGuide
        block={block}
        grids={grids}
        place={place}
        isRunning
        afterGroups={<LatePlayers {...control} />}
      >
        <AimFold problem={run.plan.problem} />
      </BlockGuide>
      <Line icon={coming ? ArrowRight : Flag} className="mt-1">
        {coming ? `Then ${coming.title}, ${coming.minutes} min` : 'This is the last block'}
      </Line>
      {showsOrder && (
        <OrderDialog {...control} order={order} onClose={() => setShowsOrder(false)} />
      )}
    </FieldFrame>
  );
}
