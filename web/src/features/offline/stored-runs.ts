// Running practices are stored in localStorage: its writes finish before the page can close, and
// every tab sees them.
import { GUEST } from '@shared/field/kept';
import { hasLapsed, isUnderWay, readRun, type Run } from '@shared/field/run';
import { readStored, writeStored } from '@/lib/browser-storage';
import { readDevice, RUN_KEY_PREFIX, runKeys } from './device';

/** The `state` of a link that leads back into a practice, and is not meant to start one. */
export const RESUME_RUN = 'carry-on';

function isOwn({ plan }: Run): boolean {
  return plan.memberId === (readDevice()?.memberId ?? GUEST);
}

export function loadRun(planId: string): Run | null {
  const run = readRun(readStored(RUN_KEY_PREFIX + planId));
  return run && isOwn(run) ? run : null;
}

export function saveRun(run: Run): void {
  if (isOwn(run)) writeStored(RUN_KEY_PREFIX + run.plan.id, run);
}

export function deleteRun(planId: string): void {
  writeStored(RUN_KEY_PREFIX + planId, null);
}

/** Calls back when another tab changes this plan's run. Returns how to stop listening. */
export function onRunChange(planId: string, listener: () => void): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === RUN_KEY_PREFIX + planId) listener();
  };
  window.addEventListener('storage', onStorage);
  return () => window.removeEventListener('storage', onStorage);
}

export function storedRuns(): Run[] {
  return runKeys().flatMap((key) => loadRun(key.slice(RUN_KEY_PREFIX.length)) ?? []);
}

export function runsUnderWay(): Run[] {
  return storedRuns().filter((run) => isUnderWay(run, Date.now()));
}

export function deleteLapsedRuns(): void {
  for (const key of runKeys()) {
    const run = readRun(readStored(key));
    if (run && hasLapsed(run, Date.now())) writeStored(key, null);
  }
}
