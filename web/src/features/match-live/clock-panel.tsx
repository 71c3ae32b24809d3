import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { periodSeconds } from '@shared/match/periods';
import { isInPlay } from '@shared/match/state';
import { Button } from '@/components/ui/button';
import { periodName } from '@/features/match/words';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import type { Live } from './use-live';
import { breakName, periodWords, showSeconds } from './words';

const cornerClasses = 'size-14 flex-col gap-0 p-0 text-inherit hover:bg-current/15 [&_svg]:size-7';

function captionOf({ state, match: { format }, title }: Live): string {
  if (state.phase === 'before' || state.phase === 'over') return title;
  if (state.phase === 'break')
    return `The ${periodWords(format, state.period)} ended at ${showSeconds(state.seconds)}`;
  const period = periodName(format, state.period - 1);
  return `${period} · ${state.phase === 'paused' ? 'Paused' : `${format.periodMinutes} min`}`;
}

export function ClockPanel({ live, onScore }: { live: Live; onScore: () => void }): ReactNode {
  const { state, cue, match } = live;
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  const isStopped = state.phase === 'break' || state.phase === 'over';
  return (
    <header
      className={cn(
        'grid grid-cols-[4.25rem_minmax(0,1fr)_4.25rem] items-center justify-items-center bg-pitch text-pitch-foreground [--color-ring:currentColor]',
        cue?.urgency === 'soon' && 'bg-bib text-pitch',
        cue?.urgency === 'due' && 'bg-pro text-pro-foreground',
      )}
    >
      <Button
        variant="ghost"
        aria-label="Leave the match screen"
        className={cornerClasses}
        onClick={singleTap(() => void (isFirstPage ? navigate(live.path) : navigate(-1)))}
      >
        <ArrowLeft />
      </Button>
      <div className="w-full pt-1.5 pb-1 text-center">
        <p
          role="timer"
          aria-label="Match clock"
          className={cn(
            'font-heading text-6xl leading-15 font-bold tabular-nums short:text-5xl short:leading-12',
            isStopped && 'text-[2.625rem] short:text-4xl',
          )}
        >
          {state.phase === 'over'
            ? 'Full time'
            : isStopped
              ? breakName(match.format, state.period)
              : showSeconds(state.seconds)}
        </p>
        <h1 className="truncate font-sans text-base leading-5 font-semibold tracking-normal">
          {captionOf(live)}
        </h1>
      </div>
      {state.phase !== 'before' && (
        <Button
          variant="ghost"
          aria-haspopup="dialog"
          className={cornerClasses}
          onClick={singleTap(onScore)}
        >
          <span className="text-sm">Score</span>{' '}
          {state.score && (
            <span className="font-heading text-2xl leading-6 whitespace-nowrap">
              {state.score.us}–{state.score.them}
            </span>
          )}
        </Button>
      )}
      <Shifts {...live} />
    </header>
  );
}

/** The period as a bar, with a gap at each planned change. */
function Shifts({ state, match: { format } }: Live): ReactNode {
  const seconds = isInPlay(state) || state.phase === 'over' ? state.seconds : 0;
  const done = (seconds / periodSeconds(format)) * format.shiftsPerPeriod;
  return (
    <div className="col-span-full flex w-full gap-1 px-3 pt-0.5 pb-2">
      {Array.from({ length: format.shiftsPerPeriod }, (_, at) => (
        <div key={at} className="h-1.5 flex-1 overflow-hidden rounded-full bg-current/25">
          <div
            className="h-full bg-current"
            style={{ width: `${Math.min(1, Math.max(0, done - at)) * 100}%` }}
          />
        </div>
      ))}
    </div>
  );
}
