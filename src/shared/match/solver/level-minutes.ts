// The first priority, solved exactly: minutes as level as any rotation can make them.
//
// This is a flow with convex costs. A shift is handed from a player with more minutes to one with
// fewer, through a chain of others if need be. When no such chain is left, the most that anyone
// plays is as low as it can be, the least is as high, and so on inwards.
import { earliest, has, only, type Shifts } from './bits';
import { type Grid, type Row, ticksOf } from './grid';

interface Handover {
  from: Row;
  to: Row;
  shift: Shifts;
}

/** Fills an empty grid. */
export function levelMinutes(grid: Grid): Grid {
  takeTurns(grid);
  for (let chain = findChain(grid); chain; chain = findChain(grid))
    for (const { from, to, shift } of chain) {
      from.on &= ~shift;
      to.on |= shift;
    }
  chooseKeepers(grid);
  return grid;
}

/** A first draft, shift by shift: what the coach has seen, then whoever has played least or sat longest. */
function takeTurns(grid: Grid): void {
  for (const [shift, size] of grid.sizes.entries()) {
    const queue = grid.rows
      .filter(({ mayPlay }) => has(mayPlay, shift))
      .sort(
        (a, b) =>
          Number(has(b.mustPlay, shift)) - Number(has(a.mustPlay, shift)) ||
          Number(has(b.seenOn, shift)) - Number(has(a.seenOn, shift)) ||
          ticksOf(a, grid) - ticksOf(b, grid) ||
          Math.clz32(b.on) - Math.clz32(a.on) ||
          b.justSat - a.justSat ||
          a.minutesRank - b.minutesRank,
      );
    const keeper = queue.find(({ mayKeep }) => has(mayKeep, shift));
    const side = keeper ? [keeper, ...queue.filter((row) => row !== keeper)] : queue;
    for (const row of side.slice(0, size)) row.on |= only(shift);
  }
}

/** Handovers that take a shift from one player and give one to another who has over a shift less. */
function findChain(grid: Grid): Handover[] | undefined {
  const loneKeeper = shiftsWithOneKeeper(grid);
  const canHandOver = (from: Row, to: Row): Shifts =>
    from.on & ~from.mustPlay & ~to.on & to.mayPlay & (~(loneKeeper & from.mayKeep) | to.mayKeep);

  // Whoever was reached from a player with more minutes needn't be tried from one with fewer.
  const unreached = new Set(grid.rows.toSorted((a, b) => ticksOf(b, grid) - ticksOf(a, grid)));
  for (const giver of unreached) {
    unreached.delete(giver);
    // Breadth first: the handovers of a shortest chain can't take a shift's last keeper between them.
    const chains = new Map<Row, Handover[]>([[giver, []]]);
    for (const [from, chain] of chains) {
      if (ticksOf(giver, grid) - ticksOf(from, grid) > grid.ticksPerShift) return chain;
      for (const to of unreached) {
        const shift = earliest(canHandOver(from, to));
        if (shift === 0) continue;
        unreached.delete(to);
        chains.set(to, [...chain, { from, to, shift }]);
      }
    }
  }
  return undefined;
}

/** Shifts in which only one of those on the field could keep. */
function shiftsWithOneKeeper({ rows }: Grid): Shifts {
  let [some, several] = [0, 0];
  for (const { on, mayKeep } of rows) {
    several |= some & on & mayKeep;
    some |= on & mayKeep;
  }
  return some & ~several;
}

/** The keeper whom the coach has seen, else the one before, else anyone who may. */
function chooseKeepers({ rows, sizes }: Grid): void {
  let keeper = rows.find(({ justKept }) => justKept === 1);
  for (const shift of sizes.keys()) {
    const able = rows.filter(({ on, mayKeep }) => has(on & mayKeep, shift));
    const seen = able.find(({ seenInGoal }) => has(seenInGoal, shift));
    keeper = seen ?? (keeper && able.includes(keeper) ? keeper : able[0]);
    if (keeper) keeper.inGoal |= only(shift);
  }
}
