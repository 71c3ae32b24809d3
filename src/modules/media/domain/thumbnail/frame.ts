// How a part of the pitch is fitted into a thumbnail.
import type { Point } from '../../../../shared/diagram/document';
import { distance, toward } from '../../../../shared/diagram/geometry';
import type { View } from '../../../../shared/diagram/layout';
import type { Scene } from '../../../../shared/diagram/scene';

export type Drawing = Pick<Scene, 'view' | 'shapes'>;

/** Takes a point of the full diagram, in its picture units, to its place in the thumbnail. */
export type Projection = (point: Point) => Point;

export const FRAME: View = { x: 0, y: 0, width: 960, height: 540 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The smallest rectangle around the points, widened about its middle to at least `shortestSide`. */
export function boundsOf(points: Point[], shortestSide: number): View {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const along = (values: number[]): [start: number, length: number] => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const length = Math.max(most - least, shortestSide);
    return [(least + most - length) / 2, length];
  };
  const [[x, width], [y, height]] = [along(xs), along(ys)];
  return { x, y, width, height };
}

export function middleOf({ x, y, width, height }: View): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

const ROUNDS = 12;

/** Moves apart the spots that are closer than `gap`, as enlarged players in a queue would be. */
export function spreadOut(spots: Point[], gap: number): Point[] {
  let spread = spots;
  for (let round = 0; round < ROUNDS; round += 1) {
    spread = spread.map((spot, at, all) =>
      all.reduce((moved, other, otherAt) => {
        const overlap = otherAt === at ? 0 : gap - distance(spot, other);
        if (overlap <= 0) return moved;
        // Two on the very same spot must go opposite ways.
        const from = overlap < gap ? other : { x: spot.x + otherAt - at, y: spot.y };
        const step = toward(spot, from, -overlap / 3);
        return { x: moved.x + step.x - spot.x, y: moved.y + step.y - spot.y };
      }, spot),
    );
  }
  return spread;
}
