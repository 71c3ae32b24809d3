// What becomes of a stored run when its plan is opened again.
import { changeHeadcount, runLate } from './adjust';
import type { KeptPlan } from './kept';
import {
  hasLapsed,
  MINUTE,
  newRun,
  restartBlock,
  start,
  timeLeft,
  type Arrangement,
  type Run,
} from './run';

/** Longer than any break, or any block that runs over. */
const FORGOTTEN_AFTER = 30 * MINUTE;

/**
 * Whether both have the same drills. A drill can be deleted or renamed without an edit of the plan.
 */
function isSameLineUp(a: KeptPlan, b: KeptPlan): boolean {
  return (
    a.updatedAt === b.updatedAt &&
    a.blocks.every(({ drillId }, at) => drillId === b.blocks[at]?.drillId)
  );
}

/**
 * Takes the fresh plan's drills, and keeps any old ones that are in play or that Undo could
 * restore.
 */
function withFreshDrills(run: Run, fresh: KeptPlan): Run {
  const blocks = [run.arrangement, ...run.adjustments.map(({ before }) => before)].flatMap(
    (arrangement) => arrangement.blocks,
  );
  const needed = new Set(blocks.flatMap(({ drillId, plannedId }) => [drillId, plannedId]));
  for (const { id } of fresh.drills) needed.delete(id);
  const drills = [...fresh.drills, ...run.plan.drills.filter(({ id }) => needed.has(id))];
  return { ...run, plan: { ...fresh, drills } };
}

/**
 * Starts a new run with the number of players that the coach set, unless the plan's has changed.
 */
export function startOver(plan: KeptPlan, old: Run, now: number): Run {
  const run = { ...newRun(plan, now), visitors: old.visitors };
  if (plan.players !== old.plan.players) return run;
  return changeHeadcount(run, old.arrangement.players - plan.players, now);
}

function minutesOf(blocks: Arrangement['blocks'] | KeptPlan['blocks']): number {
  return blocks.reduce((sum, { minutes }) => sum + minutes, 0);
}

/**
 * Applies to an edited plan what the coach already entered: how many came, and how late they are.
 */
function prepareAgain(plan: KeptPlan, prepared: Run): Run {
  const counted = startOver(plan, prepared, prepared.touchedAt);
  const lost = minutesOf(prepared.plan.blocks) - minutesOf(prepared.arrangement.blocks);
  return lost > 0 ? runLate(counted, lost, prepared.touchedAt) : counted;
}

/**
 * The run to show for a plan: the stored one, unless it has lapsed. Until it starts, it follows the
 * plan and its drills as they are edited, locked and unlocked.
 */
export function runFor(plan: KeptPlan, stored: Run | null, now: number): Run {
  if (!stored || hasLapsed(stored, now)) return newRun(plan, now);
  if (stored.startedAt !== null) return stored;
  return isSameLineUp(stored.plan, plan)
    ? withFreshDrills(stored, plan)
    : prepareAgain(plan, stored);
}

/** Whether nobody seems to be running it any more: it is finished, long paused or far over time. */
export function seemsOver(run: Run, now: number): boolean {
  if (run.finishedAt !== null) return true;
  const isUntouched = now - run.touchedAt > FORGOTTEN_AFTER;
  return isUntouched && (run.runningSince === null || timeLeft(run, now) < -FORGOTTEN_AFTER);
}

/**
 * Continues an earlier run. If its timer ran on with nobody watching, the current block restarts.
 */
export function carryOn(run: Run, now: number): Run {
  if (run.finishedAt !== null) return start(run, now);
  const ranOn = seemsOver(run, now) && run.runningSince !== null;
  return ranOn ? restartBlock(run, now) : { ...run, touchedAt: now };
}
