import { useEffect, useReducer } from 'react';
import { planMatch, type MatchPlan } from '@shared/match/next';
import { matchState, type MatchState } from '@shared/match/state';
import type { MatchAtHand } from '@/features/match/data/match-at-hand';
import { cueOf, type Cue } from './cue';

const TICK_MS = 500;

/** A team's match or a visitor's: the screen runs both. */
export interface LiveSource {
  title: string;
  /** The match's own page, with its line-up and its totals. */
  path: string;
  match: MatchAtHand;
}

export interface Live extends LiveSource, MatchPlan, Pick<MatchAtHand, 'nameOf' | 'record'> {
  state: MatchState;
  cue: Cue | null;
}

/** Nothing counts ticks. Each one reads the log against the wall clock, so sleep loses no time. */
export function useLive(source: LiveSource): Live {
  const { match } = source;
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const state = matchState(match, match.moment());
  const isRunning = state.phase === 'running';

  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [isRunning]);

  const plan = planMatch(match, state);
  const { nameOf, record } = match;
  return { ...source, ...plan, nameOf, record, state, cue: cueOf(match.format, state, plan.next) };
}
