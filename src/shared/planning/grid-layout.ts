// Where each block's grids go, so that the corner cones of one block serve the next.
import type { Area } from '../drills/area';
import { GRID_GAP, isInside, latticesOf, SPACES } from './space';

/** In metres from the space's top left corner. */
export interface Grid {
  x: number;
  y: number;
  across: number;
  down: number;
}

export interface Corner {
  x: number;
  y: number;
  /** A cone stands here from the block before. */
  stays: boolean;
}

export interface BlockLayout {
  grids: Grid[];
  corners: Corner[];
}

interface GridLayout {
  /** The coach's space or, without one, as much ground as the grids cover. */
  ground: Area;
  /** Null for a block with no area, or one whose grids don't fit the space. */
  blocks: (BlockLayout | null)[];
}

type Grids = { area: Area; count: number; hasShots: boolean };
type Spot = Pick<Corner, 'x' | 'y'>;
/** One way to lay out the blocks so far. */
type Attempt = { blocks: (BlockLayout | null)[]; standing: Spot[]; cost: number };

const ATTEMPTS_KEPT = 4;
/** With more groups than this, only plain rows are tried. */
const MOST_NESTED = 8;

export function layOutGrids(
  blocks: readonly { area: Area | null; groups: readonly number[]; hasShots?: boolean }[],
  space: Area | null,
): GridLayout {
  const wanted = blocks.map(({ area, groups, hasShots = false }) =>
    area && groups.length > 0 ? { area, count: groups.length, hasShots } : null,
  );
  const bounds = space ?? roomFor(wanted.flatMap((it) => it ?? []));
  let attempts: Attempt[] = [{ blocks: [], standing: [], cost: 0 }];
  for (const grids of wanted) {
    attempts = attempts
      .flatMap((attempt) => nextAttempts(attempt, grids, bounds))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, ATTEMPTS_KEPT);
  }
  const laidOut = attempts[0]?.blocks ?? [];
  return { ground: space ?? extentOf(laidOut.flatMap((it) => it?.grids ?? [])), blocks: laidOut };
}

/** The smallest usual space that holds every block, or else a multiple of the largest. */
function roomFor(blocks: Grids[]): Area {
  const holds = (space: Area): boolean =>
    blocks.every(({ area, count }) =>
      latticesOf(area, count).some((it) => isInside(it, count, space)),
    );
  const isSafe = (space: Area): boolean =>
    blocks.every((it) => inRows(it, space).some((grids) => keepsShotsApart(grids, it)));
  let room: Area = SPACES.find(isSafe) ?? SPACES.find(holds) ?? SPACES[3];
  while (!holds(room)) room = { length: room.length * 1.25, width: room.width * 1.25 };
  return room;
}

function nextAttempts(attempt: Attempt, wanted: Grids | null, bounds: Area): Attempt[] {
  const ways = wanted ? waysToLay(wanted, attempt.standing, bounds) : [];
  if (ways.length === 0) return [{ ...attempt, blocks: [...attempt.blocks, null] }];
  const standing = new Set(attempt.standing.map(nameOf));
  return ways.map((grids) => {
    const corners = grids
      .flatMap(cornersOf)
      .map((it) => ({ ...it, stays: standing.has(nameOf(it)) }));
    const { length, width } = extentOf(grids);
    // Between layouts that move as many cones, the one that is easiest to watch wins.
    const cost = corners.filter(({ stays }) => !stays).length + Math.hypot(length, width) / 10_000;
    return {
      blocks: [...attempt.blocks, { grids, corners }],
      standing: corners,
      cost: attempt.cost + cost,
    };
  });
}

function waysToLay(wanted: Grids, standing: Spot[], bounds: Area): Grid[][] {
  const ways = [...inRows(wanted, bounds), ...onStandingCones(wanted, standing, bounds)];
  const safe = ways.filter((grids) => keepsShotsApart(grids, wanted));
  return safe.length > 0 ? safe : ways;
}

/** Shots run along a grid's length, so no other grid may lie beyond either end. */
function keepsShotsApart(grids: Grid[], { area, hasShots }: Grids): boolean {
  const areSideBySide = (start: 'x' | 'y', side: 'across' | 'down'): boolean =>
    grids.every(
      (a) =>
        a[side] === area.width &&
        grids.every((b) => a === b || Math.abs(a[start] - b[start]) >= area.width),
    );
  return !hasShots || areSideBySide('x', 'across') || areSideBySide('y', 'down');
}

function inRows({ area, count }: Grids, bounds: Area): Grid[][] {
  return latticesOf(area, count)
    .filter((it) => isInside(it, count, bounds))
    .map(({ columns, across, down }) =>
      Array.from({ length: count }, (_, at) => ({
        x: (at % columns) * (across + GRID_GAP),
        y: Math.floor(at / columns) * (down + GRID_GAP),
        across,
        down,
      })),
    );
}

/** Places one grid after another where it shares most corners with the cones that are standing. */
function onStandingCones({ area, count }: Grids, standing: Spot[], bounds: Area): Grid[][] {
  if (count > MOST_NESTED) return [];
  const names = new Set(standing.map(nameOf));
  const places = latticesOf(area, 1)
    .flatMap(({ across, down }) =>
      standing.flatMap(({ x, y }) =>
        cornersOf({ x: x - across, y: y - down, across, down }).map((it) => ({
          ...it,
          across,
          down,
        })),
      ),
    )
    .filter(
      (it) =>
        it.x >= 0 &&
        it.y >= 0 &&
        it.x + it.across <= bounds.length &&
        it.y + it.down <= bounds.width,
    )
    .map((grid) => ({ grid, shared: cornersOf(grid).filter((it) => names.has(nameOf(it))).length }))
    .sort((a, b) => b.shared - a.shared || a.grid.x + a.grid.y - b.grid.x - b.grid.y);
  const grids: Grid[] = [];
  for (const { grid } of places) {
    if (grids.every((other) => areApart(grid, other)) && grids.push(grid) === count) return [grids];
  }
  return [];
}

function areApart(a: Grid, b: Grid): boolean {
  const gapAcross = Math.max(a.x - b.x - b.across, b.x - a.x - a.across);
  const gapDown = Math.max(a.y - b.y - b.down, b.y - a.y - a.down);
  return Math.max(gapAcross, gapDown) >= GRID_GAP;
}

function cornersOf({ x, y, across, down }: Grid): Spot[] {
  return [
    { x, y },
    { x: x + across, y },
    { x, y: y + down },
    { x: x + across, y: y + down },
  ];
}

function nameOf({ x, y }: Spot): number {
  return Math.round(x * 10) * 100_000 + Math.round(y * 10);
}

function extentOf(grids: Grid[]): Area {
  return {
    length: Math.max(0, ...grids.map(({ x, across }) => x + across)),
    width: Math.max(0, ...grids.map(({ y, down }) => y + down)),
  };
}
