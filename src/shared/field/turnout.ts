// A team's practice follows who came: its headcount, its drills and the names in its groups.
import { PLAN_LIMITS } from '../planning/terms';
import { nameGroups, type NamedGroup, type SpareTurns } from '../season/named-groups';
import { refitRun } from './adjust';
import type { Run } from './run';
import { arrangedBlocks, type RunningOrder, runningOrder, squadOf } from './running-order';

/** A block keeps its groups until more than this share of its players has come or gone. */
const REGROUP_ABOVE = 1 / 3;

/** Ids for the children who join in without being on the roster. */
export function visitorsOf({ visitors = 0 }: Pick<Run, 'visitors'>): string[] {
  return Array.from({ length: visitors }, (_, at) => `visitor-${at + 1}`);
}

/** With fewer marks than make a practice, the plan's own headcount holds. */
export function isCounted(present: readonly string[]): boolean {
  return present.length >= PLAN_LIMITS.players.min;
}

/** Null if the block has not begun, or began with another drill. */
function beganWith({ began, arrangement }: Run, at: number): string[] | null {
  const start = began?.[at];
  return start && start.drillId === arrangement.blocks[at]?.drillId ? start.playerIds : null;
}

function canGoOn(began: string[], present: readonly string[]): boolean {
  const stayed = began.filter((id) => present.includes(id)).length;
  return began.length + present.length - 2 * stayed <= began.length * REGROUP_ABOVE;
}

/**
 * Fits a run to the children who are there. A child who comes late changes only the blocks to come,
 * so that nobody is called out of a drill under way. It returns the same run if that already fits.
 */
export function withTurnout(run: Run, present: readonly string[]): Run {
  if (!isCounted(present) || run.finishedAt !== null) return run;
  const began = beganWith(run, run.at);
  const goesOn = began !== null && canGoOn(began, present);
  const isWaiting = run.startedAt === null;
  if ((goesOn || isWaiting) && run.arrangement.players === present.length) return run;

  const { arrangement } = refitRun(run, present.length, goesOn ? run.at + 1 : run.at);
  // Undoing a count would change nothing, now that the marks decide it.
  const adjustments = run.adjustments.filter(({ kind }) => kind !== 'headcount');
  const fitted = { ...run, arrangement, adjustments };
  if (goesOn || isWaiting) return fitted;
  return {
    ...fitted,
    began: arrangement.blocks.map(({ drillId }, at) =>
      at === run.at ? { drillId, playerIds: [...present] } : (run.began?.[at] ?? null),
    ),
  };
}

interface Turnout {
  practiceId: string;
  present: readonly string[];
  spareTurns: SpareTurns;
}

/** The groups of each of the plan's blocks. A dropped block has none. */
export function groupsOf(run: Run, { practiceId, present, spareTurns }: Turnout): NamedGroup[][] {
  const blocks = arrangedBlocks(run.plan, run.arrangement).map(({ at, drill, minutes }) => ({
    drill: minutes > 0 ? drill : null,
    beganWith: beganWith(run, at),
  }));
  const squad = squadOf(run.plan, run.arrangement);
  return nameGroups({ id: practiceId, squad, blocks, present, spareTurns });
}

/** The running order, in which the current block keeps the grids and kit that it began with. */
export function orderUnderWay(run: Run): RunningOrder {
  const order = runningOrder(run.plan, run.arrangement);
  const players = beganWith(run, run.at)?.length;
  if (players === undefined || players === run.arrangement.players) return order;
  const before = runningOrder(run.plan, { ...run.arrangement, players }).blocks;
  const blocks = order.blocks.map((it, place) => (it.at === run.at ? (before[place] ?? it) : it));
  return { ...order, blocks };
}
