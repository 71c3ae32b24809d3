// What a coach changes at the field. Each change says what it did and can be undone.
import { shorten } from '../planning/minutes';
import { refit } from '../planning/refit';
import { swapsFor } from '../planning/swaps';
import { PLAN_LIMITS } from '../planning/terms';
import type { KeptDrill } from './kept';
import {
  type Adjustment,
  type Arrangement,
  elapsed,
  goTo,
  MINUTE,
  neighbor,
  type Run,
} from './run';
import { arrangedBlocks, drillIn, squadOf } from './running-order';

/** Taps on plus and minus that come this close together are one change. */
const ONE_COUNT_WITHIN = 10_000;
const MOST_UNDOS = 30;
const MOST_SWAPS = 8;

type Account = Pick<Adjustment, 'kind' | 'title' | 'changes'>;

function adjusted(run: Run, arrangement: Arrangement, account: Account, now: number): Run {
  const made = { ...account, madeAt: now, at: run.at, before: run.arrangement, isSeen: false };
  const adjustments = [...markSeen(run).adjustments, made].slice(-MOST_UNDOS);
  return { ...run, arrangement, adjustments, touchedAt: now };
}

export function markSeen(run: Run): Run {
  return { ...run, adjustments: run.adjustments.map((it) => ({ ...it, isSeen: true })) };
}

export function undo(run: Run, now: number): Run {
  const last = run.adjustments.at(-1);
  if (!last) return run;
  const adjustments = run.adjustments.slice(0, -1);
  const undone = { ...run, arrangement: last.before, adjustments, touchedAt: now };
  const wasMovedOn =
    run.arrangement.blocks[last.at]?.minutes === 0 &&
    neighbor(run.arrangement, last.at, 1) === run.at;
  return wasMovedOn ? goTo(undone, last.at, now) : undone;
}

function openDrills({ plan }: Run): KeptDrill[] {
  return plan.drills.filter(({ locked }) => !locked);
}

/** The arrangement for a new number of players from one block on, and what it changes. */
export function refitRun(
  run: Run,
  players: number,
  from: number,
): { arrangement: Arrangement; changes: string[] } {
  const { plan, arrangement } = run;
  const refitted = refit({
    blocks: arrangement.blocks.map((block) => ({
      block,
      planned: block.minutes > 0 ? drillIn(plan, block.plannedId) : null,
      drill: block.minutes > 0 ? drillIn(plan, block.drillId) : null,
    })),
    from,
    reserves: openDrills(run),
    squad: squadOf(plan, arrangement),
    players,
  });
  const blocks = refitted.blocks.map(({ block, drill }) => ({
    ...block,
    drillId: drill?.id ?? block.drillId,
  }));
  // Swaps, and drills that no longer fit, are reported before changes of group size.
  const changes = refitted.changes
    .toSorted((a, b) => Number(a.kind === 'regrouped') - Number(b.kind === 'regrouped'))
    .map(({ message }) => message);
  return { arrangement: { players, blocks }, changes };
}

export function changeHeadcount(run: Run, by: number, now: number): Run {
  const players = run.arrangement.players + by;
  if (players < PLAN_LIMITS.players.min || players > PLAN_LIMITS.players.max) return run;

  const last = run.adjustments.at(-1);
  const isStillCounting =
    last?.kind === 'headcount' &&
    !last.isSeen &&
    last.at === run.at &&
    now - last.madeAt <= ONE_COUNT_WITHIN;
  const base = isStillCounting ? undo(run, now) : run;
  if (players === base.arrangement.players) return base;

  const { arrangement, changes } = refitRun(base, players, base.at);
  const title = `${players} players instead of ${base.arrangement.players}`;
  return adjusted(base, arrangement, { kind: 'headcount', title, changes }, now);
}

/** For each block, its whole minutes that are still to come. */
function minutesToCome(run: Run, now: number): number[] {
  return run.arrangement.blocks.map(({ minutes }, at) => {
    const spent = at === run.at ? elapsed(run, now) : (run.spent[at] ?? 0);
    return at < run.at ? 0 : Math.max(0, minutes - Math.floor(spent / MINUTE));
  });
}

export function minutesLeft(run: Run, now: number): number {
  return minutesToCome(run, now).reduce((sum, minutes) => sum + minutes, 0);
}

/** Does nothing if there would be no practice left. */
export function runLate(run: Run, lost: number, now: number): Run {
  if (lost >= minutesLeft(run, now)) return run;
  const toCome = minutesToCome(run, now);
  const remaining = arrangedBlocks(run.plan, run.arrangement)
    .map((block) => ({ block, phase: block.phase, minutes: toCome[block.at] ?? 0 }))
    .filter(({ minutes }) => minutes > 0);
  const shortened = shorten(remaining, lost);

  const lengths = new Map<number, number>();
  const changes = remaining.flatMap(({ block, minutes }, place) => {
    const length = block.minutes - minutes + (shortened[place] ?? 0);
    lengths.set(block.at, length);
    if (length === 0) return `${block.title} is dropped.`;
    if (shortened[place] === 0) return `${block.title} ends now.`;
    if (length !== block.minutes)
      return `${block.title}: ${length} min instead of ${block.minutes}.`;
    return block.phase === 'game' ? `${block.title} keeps its ${length} min.` : [];
  });
  const blocks = run.arrangement.blocks.map((block, at) => ({
    ...block,
    minutes: lengths.get(at) ?? block.minutes,
  }));
  const arrangement = { ...run.arrangement, blocks };
  const title = `${lost} minutes shorter`;
  const late = adjusted(run, arrangement, { kind: 'late', title, changes }, now);
  if (blocks[run.at]?.minutes !== 0) return late;
  return goTo(late, neighbor(arrangement, run.at, 1) ?? run.at, now);
}

/** The drills that could be played in place of the current block, best first. */
export function swapsAtHand(run: Run): KeptDrill[] {
  const { plan, arrangement, at } = run;
  const block = arrangedBlocks(plan, arrangement)[at];
  if (!block || !(block.drill ?? block.drillRemoved)) return [];
  // A drill that another block had planned is left out, because it may be swapped back there.
  const ids = arrangement.blocks.flatMap(({ drillId, plannedId }, place) =>
    place === at ? [drillId] : [drillId, plannedId],
  );
  const taken = new Set(ids.filter((id) => id !== null));
  const vacancy = { drill: block.drill, phase: block.phase, taken };
  return swapsFor(openDrills(run), vacancy, squadOf(plan, arrangement), MOST_SWAPS);
}

export function swap(run: Run, { id, title }: KeptDrill, now: number): Run {
  const going = arrangedBlocks(run.plan, run.arrangement)[run.at];
  if (!going) return run;
  const chosen = { minutes: going.minutes, plannedId: id, drillId: id };
  const arrangement = { ...run.arrangement, blocks: run.arrangement.blocks.with(run.at, chosen) };
  const changes = [`${title} takes the place of ${going.title}.`];
  return adjusted(run, arrangement, { kind: 'swap', title: 'Drill swapped', changes }, now);
}
