import type { Diagram, Goal, Point } from '../../../../shared/diagram/document';
import { turned } from '../../../../shared/diagram/geometry';
import { goalWidth, type Layout, toPicture } from '../../../../shared/diagram/layout';
import type { Pen } from '../../../../shared/diagram/pitch-shapes';
import { line, polygon } from '../../../../shared/diagram/shapes';
import type { Projection } from './frame';

const DEGREES_A_SIDE = 10;

/** Draws on the ground as the projection sees it. Curves become short straight lines. */
export function penFor(project: Projection): Pen {
  const round = (centre: Point, across: number, down: number, from: number, to: number): string => {
    const sides = Math.ceil((to - from) / DEGREES_A_SIDE);
    return line(
      Array.from({ length: sides + 1 }, (_, at) => {
        const { x, y } = turned({ x: 0, y: 0 }, from + ((to - from) * at) / sides, 1);
        return project({ x: centre.x + x * across, y: centre.y + y * down });
      }),
    );
  };
  return {
    line: (points) => line(points.map(project)),
    rectangle: ({ x, y }, width, height) => {
      const [right, bottom] = [x + width, y + height];
      const corners = [
        { x, y },
        { x: right, y },
        { x: right, y: bottom },
        { x, y: bottom },
      ];
      return polygon(corners.map(project));
    },
    ellipse: (centre, across, down = across) => round(centre, across, down, 0, 360),
    arc: (centre, radius, from, to) => round(centre, radius, radius, from, to),
  };
}

/** The outline of each zone. */
export function zonesOf({ elements }: Diagram, layout: Layout, pen: Pen): string[] {
  return elements
    .filter((it) => it.kind === 'zone')
    .map((zone) => {
      const at = toPicture(zone, layout);
      const [length, width] = [zone.length * layout.scale, zone.width * layout.scale];
      return zone.round
        ? pen.ellipse(at, length / 2, width / 2)
        : pen.rectangle({ x: at.x - length / 2, y: at.y - width / 2 }, length, width);
    });
}

/** The feet of a goal's posts, or the corners that lie `behind` them, in picture units. */
export function postsOf(goal: Goal, layout: Layout, behind = 0): [Point, Point] {
  const half = (goalWidth(goal, layout.radius / layout.scale) * layout.scale) / 2;
  const at = toPicture(goal, layout);
  return [turned(at, goal.facing, -behind, -half), turned(at, goal.facing, -behind, half)];
}

/** The pitch's first and last corner, in picture units. */
export function cornersOf({ pitch }: Diagram, layout: Layout): [Point, Point] {
  return [{ x: 0, y: 0 }, toPicture({ x: pitch.length, y: pitch.width }, layout)];
}
