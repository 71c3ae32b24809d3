// What the big button does next, and how urgent that is.
import type { Action } from '@shared/match/events';
import type { MatchFormat } from '@shared/match/format';
import type { Next } from '@shared/match/next';
import { periodSeconds } from '@shared/match/periods';
import type { Change } from '@shared/match/rotation-types';
import type { MatchState } from '@shared/match/state';

const WARNING_SECONDS = 60;
const NO_CHANGE: Change = { swaps: [], moves: [] };

export interface Cue {
  /** A `gap` fills an empty place between two planned changes. */
  kind: 'start' | 'change' | 'gap' | 'end';
  action: Action;
  /** Until it is due, and negative once it is overdue. */
  secondsLeft: number;
  urgency: 'later' | 'soon' | 'due';
  /** What the tap does to the side. */
  change: Change;
  /** The index of the next shift that the coach is asked to field. Null if there is none. */
  shift: number | null;
}

export function cueOf(format: MatchFormat, state: MatchState, next: Next | null): Cue | null {
  if (!next) return null;
  const { action, dueSeconds } = next;
  const change = next.shift?.change ?? NO_CHANGE;
  const shift = next.shift?.index ?? null;
  if (dueSeconds === null)
    return { kind: 'start', action, secondsLeft: 0, urgency: 'later', change, shift };

  const dueAt = (seconds: number): Pick<Cue, 'secondsLeft' | 'urgency'> => {
    const secondsLeft = seconds - state.seconds;
    if (secondsLeft <= 0) return { secondsLeft, urgency: 'due' };
    return { secondsLeft, urgency: secondsLeft <= WARNING_SECONDS ? 'soon' : 'later' };
  };
  const end = periodSeconds(format);
  if (action.type === 'change' && action.shift === null && !state.wasLeftRunning)
    return { kind: 'gap', action, ...dueAt(dueSeconds), change, shift };
  if (action.type === 'change' && state.seconds < end)
    return { kind: 'change', action, ...dueAt(dueSeconds), change, shift };

  // A change that still waits when the time is up gives way to the whistle.
  const afterBreak = state.period < format.periods ? state.period * format.shiftsPerPeriod : null;
  return {
    kind: 'end',
    action: { type: 'end' },
    ...dueAt(end),
    change: NO_CHANGE,
    shift: afterBreak,
  };
}
