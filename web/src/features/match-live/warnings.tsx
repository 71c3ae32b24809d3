import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isInPlay } from '@shared/match/state';
import { SleepNotice } from '@/components/sleep-notice';
import { useWakeLock } from '@/lib/use-wake-lock';
import type { Live } from './use-live';
import { periodWords, showSeconds } from './words';

export const warningClasses = 'shrink-0 bg-warning-soft px-3 py-2 font-medium text-warning';

export function Warnings({ live }: { live: Live }): ReactNode {
  const { state, obstacle, match } = live;
  return (
    <>
      {state.phase === 'before' && obstacle && (
        <p role="alert" className={warningClasses}>
          {obstacle.message}{' '}
          <Link to={live.path} className="font-bold underline underline-offset-4">
            Change the line-up
          </Link>
        </p>
      )}
      {state.wasLeftRunning && (
        <p role="alert" className={warningClasses}>
          Nobody ended the {periodWords(match.format, state.period)}, so it counts as{' '}
          {showSeconds(state.seconds)}.
        </p>
      )}
      {state.phase !== 'before' && state.phase !== 'over' && (
        <StayAwake isNeeded={isInPlay(state)} />
      )}
    </>
  );
}

/** It stays through the breaks, so that a notice that was dismissed does not come back. */
function StayAwake({ isNeeded }: { isNeeded: boolean }): ReactNode {
  const risk = useWakeLock();
  const [isKnown, setKnown] = useState(false);
  if (!risk || isKnown || !isNeeded) return null;
  return (
    <div className="shrink-0 bg-warning-soft">
      <SleepNotice risk={risk} onDismiss={() => setKnown(true)} />
    </div>
  );
}
