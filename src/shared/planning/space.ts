import type { Area } from '../drills/area';

/** A basketball court less 1 m on every side, since a wall may stand right behind its lines. */
export const GYM = { name: 'A gym', length: 26, width: 13 } as const;

/** The spaces that a coach is offered, smallest first. A full-size pitch is about 100 m by 64 m. */
export const SPACES = [
  GYM,
  { name: 'A quarter of a pitch', length: 50, width: 32 },
  { name: 'Half a pitch', length: 64, width: 50 },
  { name: 'A whole pitch', length: 100, width: 64 },
] as const;

/** Metres left clear between two groups' grids. */
export const GRID_GAP = 2;

/** One way to set equal grids out in rows. `across` lies along the space's length. */
interface Lattice {
  columns: number;
  across: number;
  down: number;
}

/** Every way to set out `count` grids of this size in rows, whether or not it fits anywhere. */
export function latticesOf({ length, width }: Area, count: number): Lattice[] {
  return Array.from({ length: count }, (_, at) => count - at).flatMap((columns) => [
    { columns, across: length, down: width },
    { columns, across: width, down: length },
  ]);
}

/** The longest side that each of `count` grids in a line can have. */
function shareOf(side: number, count: number): number {
  return (side - GRID_GAP * (count - 1)) / count;
}

export function isInside({ columns, across, down }: Lattice, count: number, space: Area): boolean {
  return (
    across <= shareOf(space.length, columns) &&
    down <= shareOf(space.width, Math.ceil(count / columns))
  );
}

/**
 * The area that each of `count` groups gets in a space. That is `wanted` if it fits, or else the
 * nearest to it in whole metres. It is null if a side would fall below `least` of its length.
 */
export function areaWithin(space: Area, wanted: Area, count: number, least: number): Area | null {
  let best: Area | null = null;
  let bestSize = 0;
  for (let columns = 1; columns <= count; columns += 1) {
    const across = shareOf(space.length, columns);
    const down = shareOf(space.width, Math.ceil(count / columns));
    for (const isTurned of [false, true]) {
      const length = cutTo(isTurned ? down : across, wanted.length);
      const width = cutTo(isTurned ? across : down, wanted.width);
      if (length === wanted.length && width === wanted.width) return wanted;
      if (length < least * wanted.length || width < least * wanted.width) continue;
      if (length * width > bestSize) [best, bestSize] = [{ length, width }, length * width];
    }
  }
  return best;
}

function cutTo(room: number, side: number): number {
  return side <= room ? side : Math.floor(room);
}

export function isSameArea(a: Area | null, b: Area | null): boolean {
  return a !== null && b !== null && a.length === b.length && a.width === b.width;
}

/** The preset's name, or null for a space that the coach measured. */
export function nameOfSpace(space: Area): string | null {
  return SPACES.find((it) => isSameArea(it, space))?.name ?? null;
}
