import { useEffect, useRef } from 'react';
import type { Stage } from '@shared/field/running-order';
import { useAlerts } from '@/lib/use-alerts';

/** Sounds and buzzes when the current block reaches its water break or its end. */
export function useTimerAlerts(at: number, stage: Stage): void {
  const playAlert = useAlerts();
  const previous = useRef({ at, stage });
  useEffect(() => {
    const before = previous.current;
    previous.current = { at, stage };
    if (before.at === at && before.stage !== stage && stage !== 'play')
      playAlert(stage === 'water' ? 'soft' : 'loud');
  }, [at, stage, playAlert]);
}
