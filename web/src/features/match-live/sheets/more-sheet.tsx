import { Flag, ListOrdered, Pause, Play, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import { isInPlay } from '@shared/match/state';
import { Button } from '@/components/ui/button';
import { describeFormat } from '@/features/match/words';
import type { Live } from '../use-live';
import { periodWords, showSeconds } from '../words';
import { Choice, Sheet, type SheetProps } from './sheet';

interface MoreSheetProps extends SheetProps {
  onOpen: (sheet: 'score' | 'plan') => void;
  /** Says where the taps are kept. */
  children: ReactNode;
}

export function MoreSheet({ live, onClose, onOpen, children }: MoreSheetProps): ReactNode {
  const { state, match } = live;
  const { phase, period } = state;
  const choose = (action: Action) => (): void => {
    live.record(action);
    onClose();
  };
  return (
    <Sheet title={live.title} description={describeFormat(match.format)} onClose={onClose}>
      {children}
      {phase !== 'before' && <SetClock live={live} />}
      <div className="grid grid-cols-2 gap-2">
        {phase !== 'over' && (
          <Choice className="col-span-2" onChoose={() => onOpen('plan')}>
            <ListOrdered /> Minutes and plan
          </Choice>
        )}
        {phase !== 'before' && (
          <Choice onChoose={() => onOpen('score')}>
            <Trophy /> Add a goal
          </Choice>
        )}
        {phase !== 'before' && phase !== 'over' && (
          <Choice onChoose={choose({ type: period < match.format.periods ? 'finish' : 'end' })}>
            <Flag /> End match
          </Choice>
        )}
        {isInPlay(state) && (
          <Choice
            className="last:col-span-2"
            onChoose={choose({ type: phase === 'paused' ? 'resume' : 'pause' })}
          >
            {phase === 'paused' ? <Play /> : <Pause />}
            {phase === 'paused' ? 'Restart clock' : 'Pause clock'}
          </Choice>
        )}
        {isInPlay(state) && period < match.format.periods && (
          <Choice onChoose={choose({ type: 'end' })}>
            End {periodWords(match.format, period)}
          </Choice>
        )}
      </div>
    </Sheet>
  );
}

const STEPS = [
  { by: -60, text: '−1 min' },
  { by: -10, text: '−10 s' },
  { by: 10, text: '+10 s' },
  { by: 60, text: '+1 min' },
];

/** A period that has ended can only be shortened, for a whistle that was tapped late. */
function SetClock({ live: { state, match, record } }: { live: Live }): ReactNode {
  const steps = STEPS.filter(({ by }) => by < 0 || isInPlay(state));
  return (
    <div role="group" aria-label="Set the clock" className="rounded-2xl bg-muted p-3">
      <p className="mb-2 flex items-baseline justify-between gap-2 text-lg font-semibold">
        {isInPlay(state)
          ? 'Set the clock'
          : `The ${periodWords(match.format, state.period)} ended at`}{' '}
        <span className="font-heading text-3xl tabular-nums">{showSeconds(state.seconds)}</span>
      </p>
      <div className="flex gap-1.5">
        {steps.map(({ by, text }) => (
          // Every tap counts here, also the second of a quick pair.
          <Button
            key={by}
            variant="outline"
            className="min-h-12 flex-1 px-0 text-base"
            onClick={() => record({ type: 'clock', to: state.seconds + by })}
          >
            {text}
          </Button>
        ))}
      </div>
    </div>
  );
}
