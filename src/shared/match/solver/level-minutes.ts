// The first priority, solved exactly: minutes as level as any rotation can make them.
//
// This is a flow with convex costs. A shift is handed from a player with more minutes to one with
// fewer, through a chain of others if need be. When no such chain is left, the most that anyone
// plays is as low as it can be, the least is as high, and so on inwards.
import { count, earliest, has, only, type Shifts } from './bits';
import type { Grid, Sheet } from './grid';

export const ticksOf = (grid: Grid, row: number, on: Shifts): number =>
  grid.rows[row]!.played + count(on) * grid.ticksPerShift;

export function levelMinutes(grid: Grid): Sheet {
  const on = takeTurns(grid);
  while (handOverAShift(grid, on));
  return { on, inGoal: chooseKeepers(grid, on) };
}

/** A first draft, shift by shift: what the coach has seen, then whoever has played least or just sat. */
function takeTurns(grid: Grid): Int32Array {
  const on = new Int32Array(grid.rows.length);
  for (const [shift, size] of grid.sizes.entries()) {
    const queue = grid.rows
      .map((row, at) => ({ row, at, ticks: ticksOf(grid, at, on[at]!) }))
      .filter(({ row }) => has(row.mayPlay, shift))
      .sort(
        (a, b) =>
          Number(has(b.row.mustPlay, shift)) - Number(has(a.row.mustPlay, shift)) ||
          Number(has(b.row.seenOn, shift)) - Number(has(a.row.seenOn, shift)) ||
          a.ticks - b.ticks ||
          Math.clz32(on[b.at]!) - Math.clz32(on[a.at]!) ||
          a.row.minutesRank - b.row.minutesRank,
      );
    const keeper = queue.findIndex(({ row }) => has(row.mayKeep, shift));
    if (keeper >= size) queue[size - 1] = queue[keeper]!;
    for (const { at } of queue.slice(0, size)) on[at]! |= only(shift);
  }
  return on;
}

function handOverAShift(grid: Grid, on: Int32Array): boolean {
  const { rows, ticksPerShift } = grid;
  const ticks = rows.map((_, at) => ticksOf(grid, at, on[at]!));
  const loneKeeper = shiftsWithOneKeeper(grid, on);
  const canHandOver = (from: number, to: number): Shifts =>
    on[from]! &
    ~rows[from]!.mustPlay &
    ~on[to]! &
    rows[to]!.mayPlay &
    (~(loneKeeper & rows[from]!.mayKeep) | rows[to]!.mayKeep);

  // Whoever was reached from a player with more minutes needn't be tried from one with fewer.
  const reached = new Set<number>();
  for (const giver of [...rows.keys()].sort((a, b) => ticks[b]! - ticks[a]!)) {
    if (reached.has(giver)) continue;
    reached.add(giver);
    // Breadth first: the handovers of a shortest chain can't take a shift's last keeper between them.
    const chains = new Map<number, { from: number; to: number; shift: Shifts }[]>([[giver, []]]);
    for (const [from, chain] of chains) {
      if (ticks[giver]! - ticks[from]! > ticksPerShift) {
        for (const link of chain) {
          on[link.from]! &= ~link.shift;
          on[link.to]! |= link.shift;
        }
        return true;
      }
      for (const to of rows.keys()) {
        const shift = reached.has(to) ? 0 : earliest(canHandOver(from, to));
        if (shift === 0) continue;
        reached.add(to);
        chains.set(to, [...chain, { from, to, shift }]);
      }
    }
  }
  return false;
}

/** Shifts in which only one of those on the field could keep. */
function shiftsWithOneKeeper({ rows }: Grid, on: Int32Array): Shifts {
  let [one, several] = [0, 0];
  for (const [at, { mayKeep }] of rows.entries()) {
    several |= one & on[at]! & mayKeep;
    one |= on[at]! & mayKeep;
  }
  return one & ~several;
}

/** The keeper whom the coach has seen, else the one before, else anyone who may. */
function chooseKeepers({ rows, sizes }: Grid, on: Int32Array): Int32Array {
  const inGoal = new Int32Array(rows.length);
  let keeper = rows.findIndex(({ justKept }) => justKept === 1);
  for (const shift of sizes.keys()) {
    const able = [...rows.keys()].filter((at) => has(on[at]! & rows[at]!.mayKeep, shift));
    if (able.length === 0) continue;
    const seen = able.find((at) => has(rows[at]!.seenInGoal, shift));
    keeper = seen ?? (able.includes(keeper) ? keeper : able[0]!);
    inGoal[keeper]! |= only(shift);
  }
  return inGoal;
}
