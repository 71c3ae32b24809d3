import { useEffect, useState, type ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import { FORMAT_LIMITS } from '@shared/match/format';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { singleTap } from '@/lib/single-tap';
import type { Cue } from './cue';
import { lineupOf } from './side';
import type { Live } from './use-live';
import { periodWords } from './words';

/** The button offers the next change at once, and a second tap must not make that too. */
const REST_MS = 1200;
const classes = 'min-h-16 min-w-0 flex-1 px-2 font-heading text-2xl leading-6 short:min-h-14';

function labelOf({ state, match: { format } }: Live, { kind, urgency }: Cue): string {
  if (kind === 'end') return `End ${periodWords(format, state.period)}`;
  if (kind !== 'start') return urgency === 'later' ? 'Change early' : 'Confirm change';
  return state.period === 0 ? 'Kick off' : `Start ${periodWords(format, state.period + 1)}`;
}

export function BigButton({ live }: { live: Live }): ReactNode {
  const { cue, state } = live;
  const [isResting, setResting] = useState(false);
  useEffect(() => {
    if (!isResting) return;
    const timer = setTimeout(setResting, REST_MS, false);
    return () => clearTimeout(timer);
  }, [isResting]);

  if (!cue)
    return (
      <ButtonLink to={live.path} className={classes}>
        Summary
      </ButtonLink>
    );

  // Play often stops for an injury, and the gap is filled before it goes on.
  const resumes = state.phase === 'paused' && cue.kind !== 'gap';
  const action: Action = resumes ? { type: 'resume' } : cue.action;
  const isEarly = !resumes && cue.kind !== 'start' && cue.urgency === 'later';
  const isTooFew = Object.keys(lineupOf(live)).length < FORMAT_LIMITS.onField.min;
  return (
    <Button
      variant={isEarly ? 'outline' : 'default'}
      className={cn(classes, isEarly && 'border-2 border-primary text-primary')}
      disabled={state.phase === 'before' && isTooFew}
      busy={isResting}
      onClick={singleTap(() => {
        setResting(true);
        live.record(action);
      })}
    >
      {resumes ? 'Restart clock' : labelOf(live, cue)}
    </Button>
  );
}
