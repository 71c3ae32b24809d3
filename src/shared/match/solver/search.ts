// The priorities after level minutes. Rests and keepers tie each shift to the next, which no flow can
// express, so this is a search: several fresh starts, each settling one priority after another. Its
// effort is a count of tries and never a time, so a slow phone gets the same answer as a fast one.
import { comfort, type Cost, keeping, leastPlayingCost, playing, season } from './costs';
import type { Grid } from './grid';
import { COSTS, isWorse, Walk } from './walk';

/** Trades tried at each stage, for each cell of the grid. */
const TRIES = { first: 4, shuffle: 3, playing: 15, keeping: 36, season: 12, last: 8 };
/** Fresh starts go on while there is room for another, so a small grid gets more of them. */
const STARTS = { min: 2, max: 16, triesInAll: 48_000 };
/** A tiny grid gets the tries of a larger one, or it would see too few detours. */
const FEWEST_CELLS = 48;
/** How often a stage looks whether it can stop. */
const TRIES_BETWEEN_LOOKS = 200;

/** Improves a grid whose minutes are level, and keeps them so. */
export function search(grid: Grid): Grid {
  const cells = Math.max(FEWEST_CELLS, grid.rows.length * grid.sizes.length);
  const leastPlaying = leastPlayingCost(grid);
  const walk = new Walk(grid);
  const walkDownTo = (floor: number, cost: Cost, tries: number): void => {
    for (let left = tries; left > 0 && totalOf(grid, cost) > floor; left -= TRIES_BETWEEN_LOOKS)
      walk.go(TRIES_BETWEEN_LOOKS, cost);
  };
  const hasRoom = (): boolean =>
    walk.tried + cells * (TRIES.keeping + TRIES.season) <= STARTS.triesInAll;

  // This stays near the draft, and so near what the coach has seen. A fresh start has to beat it.
  walk.go(cells * TRIES.first, comfort);
  let best = snapshotOf(grid);
  for (let start = 0; start < STARTS.min || (start < STARTS.max && hasRoom()); start++) {
    walk.go(cells * TRIES.shuffle, playing);
    walkDownTo(leastPlaying, playing, cells * TRIES.playing);
    walkDownTo(0, keeping, cells * TRIES.keeping);
    if (isBehind(snapshotOf(grid), best, keeping)) continue;
    walk.go(cells * TRIES.season, season);
    const found = snapshotOf(grid);
    if (isBehind(best, found, season)) best = found;
  }
  best.restore();
  walk.go(cells * TRIES.last, comfort);
  return grid;
}

const totalOf = (grid: Grid, cost: Cost): number =>
  grid.rows.reduce((sum, row) => sum + cost(grid, row, row.on, row.inGoal), 0);

interface Snapshot {
  totals: number[];
  restore: () => void;
}

function snapshotOf(grid: Grid): Snapshot {
  const saved = grid.rows.map((row) => ({ row, on: row.on, inGoal: row.inGoal }));
  return {
    totals: COSTS.map((cost) => totalOf(grid, cost)),
    restore: () => saved.forEach(({ row, ...shifts }) => Object.assign(row, shifts)),
  };
}

/** Judged by the costs up to `last`. */
const isBehind = (a: Snapshot, b: Snapshot, last: Cost): boolean =>
  isWorse(a.totals.slice(0, COSTS.indexOf(last) + 1).map((it, at) => it - (b.totals[at] ?? 0)));
