import { useEffect, useRef } from 'react';
import { useAlerts } from '@/lib/use-alerts';
import type { Live } from './use-live';

/** Sounds and buzzes a minute before a change or the whistle, and again when it is due. */
export function useSignals({ cue, match }: Live): void {
  const playAlert = useAlerts();
  const urgency = cue?.urgency ?? 'later';
  const now = `${cue?.kind} ${cue?.shift} ${urgency}`;
  const taps = match.events.length;
  const previous = useRef({ now, taps });

  useEffect(() => {
    const before = previous.current;
    previous.current = { now, taps };
    // Only time gives a signal. What a tap has caused, the coach is looking at.
    if (before.now === now || before.taps !== taps || urgency === 'later') return;
    playAlert(urgency === 'soon' ? 'soft' : 'loud');
  }, [now, taps, urgency, playAlert]);
}
