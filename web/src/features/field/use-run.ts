import { useEffect, useMemo, useState } from 'react';
import type { KeptPlan } from '@shared/field/kept';
import { runFor } from '@shared/field/resume';
import type { Run } from '@shared/field/run';
import { withTurnout } from '@shared/field/turnout';
import { loadRun, onRunChange, saveRun } from '@/features/offline/stored-runs';
import type { TeamPractice } from '@/features/team-day/records';
import { presentAt } from './use-turnout';

const TICK_MS = 250;

export type Act = (change: (run: Run, now: number) => Run) => void;

export interface RunControl {
  run: Run;
  now: number;
  act: Act;
}

/** A plan's run, stored at every change and shared with the other tabs. A team's follows who came. */
export function useRun(plan: KeptPlan, found: TeamPractice | null): RunControl {
  const [now, setNow] = useState(Date.now);
  const [stored, setStored] = useState(() => loadRun(plan.id));
  const asStored = useMemo(() => runFor(plan, stored, now), [plan, stored, now]);
  const run = useMemo(() => withTurnout(asStored, presentAt(found, asStored)), [asStored, found]);
  const isRunning = run.runningSince !== null;

  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, isRunning ? TICK_MS : 30_000);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [isRunning]);

  useEffect(() => onRunChange(plan.id, () => setStored(loadRun(plan.id))), [plan.id]);

  const act: Act = (change) => {
    const moment = Date.now();
    const fitted = (it: Run): Run => withTurnout(it, presentAt(found, it));
    const changed = fitted(change(fitted(runFor(plan, stored, moment)), moment));
    saveRun(changed);
    setStored(changed);
    setNow(moment);
  };
  return { run, now, act };
}
