import type { Goal, Pitch, Point } from './document';

/** A rectangle in picture units. */
export interface View extends Point {
  width: number;
  height: number;
}

/** How an area becomes a picture about 1,000 units across, whatever its size in metres. */
export interface Layout {
  /** Picture units in a metre. */
  scale: number;
  /** A player's radius in picture units. Symbols are sized to be legible, not to scale. */
  radius: number;
  /** The area with its margin. The area's top left corner is at 0, 0. */
  view: View;
}

export function layoutOf({ length, width }: Pitch): Layout {
  const extent = Math.max(length, width * 1.4);
  const scale = 1000 / extent;
  const radius = Math.max(21, Math.min(34, 38 - extent / 6));
  const margin = radius * 2.4;
  return {
    scale,
    radius,
    view: {
      x: -margin,
      y: -margin,
      width: length * scale + 2 * margin,
      height: width * scale + 2 * margin,
    },
  };
}

/** A player's radius in metres. */
export function playerRadius(pitch: Pitch): number {
  const { radius, scale } = layoutOf(pitch);
  return radius / scale;
}

export function toPicture({ x, y }: Point, { scale }: Layout): Point {
  return { x: x * scale, y: y * scale };
}

/** The width in metres at which a goal is drawn: its own, unless that would be too small to see. */
export function goalWidth(goal: Goal, radius: number): number {
  return goal.kind === 'goal'
    ? Math.max(goal.width ?? 5.5, 4 * radius)
    : Math.max(goal.width ?? 1.8, 2.4 * radius);
}

/** The smallest view of a given shape that holds `view` in its middle. */
export function widen(view: View, aspect: number): View {
  const width = Math.max(view.width, view.height * aspect);
  const height = width / aspect;
  return {
    x: view.x - (width - view.width) / 2,
    y: view.y - (height - view.height) / 2,
    width,
    height,
  };
}
