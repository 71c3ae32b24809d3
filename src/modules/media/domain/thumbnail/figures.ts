// Players and equipment that stand upright. Each is placed by its foot, and `size` is how tall a
// player would be there.
import type { Player, Point, Team } from '../../../../shared/diagram/document';
import {
  centredText,
  ellipse,
  line,
  polygon,
  regularPolygon,
  type Shape,
} from '../../../../shared/diagram/shapes';
import { SCREEN } from '../../../../shared/diagram/theme';

export interface Figure {
  /** How far down the frame it stands. Lower ones are nearer, and cover the others. */
  foot: number;
  shapes: Shape[];
}

const DARK = '#07101f';
/** The diagram's navy shirts would vanish in the night. */
const SHIRTS: Record<Team, { fill: string; text: string }> = {
  ...SCREEN.teams,
  b: { fill: '#3b76f0', text: '#ffffff' },
  c: { fill: '#e5384f', text: '#ffffff' },
};

/** A shirt's right half from the collar down, as shares of a player's height: across, and up. */
const HALF_SHIRT = [
  [0.07, 0.75],
  [0.19, 0.73],
  [0.32, 0.55],
  [0.22, 0.48],
  [0.18, 0.53],
  [0.17, 0.27],
] as const;

function measuredFrom(foot: Point, size: number): (across: number, up: number) => Point {
  return (across, up) => ({ x: foot.x + across * size, y: foot.y - up * size });
}

function shadow(foot: Point, radius: number): Shape {
  return { d: ellipse(foot, radius, radius * 0.32), fill: DARK, fillOpacity: 0.45 };
}

export function playerAt({ team, label }: Player, foot: Point, size: number): Figure {
  const at = measuredFrom(foot, size);
  const { fill, text } = SHIRTS[team];
  const shirt = [
    ...HALF_SHIRT.map(([across, up]) => at(across, up)),
    ...HALF_SHIRT.map(([across, up]) => at(-across, up)).reverse(),
  ];
  const legs = [-1, 1].map((side) => line([at(side * 0.08, 0.28), at(side * 0.1, 0.03)]));
  const labelSize = ([0.3, 0.21, 0.15][Array.from(label).length - 1] ?? 0) * size;
  return {
    foot: foot.y,
    shapes: [
      shadow(foot, size * 0.3),
      { d: legs.join(''), stroke: fill, strokeWidth: Math.round(size * 0.11) },
      {
        d: polygon(shirt) + ellipse(at(0, 0.88), size * 0.115),
        fill,
        stroke: DARK,
        strokeWidth: 3,
      },
      ...(labelSize ? [centredText(label, at(0, 0.51), labelSize, text)] : []),
    ],
  };
}

export function ballAt(foot: Point, size: number): Figure {
  const radius = size * 0.115;
  const middle = { x: foot.x, y: foot.y - radius };
  return {
    // In front of a player who stands level with it.
    foot: foot.y + radius,
    shapes: [
      { d: ellipse(middle, radius), fill: '#ffffff', stroke: DARK, strokeWidth: 2 },
      { d: regularPolygon(middle, 5, radius * 0.5, -90), fill: DARK },
    ],
  };
}

export function coneAt(foot: Point, size: number): Figure {
  const at = measuredFrom(foot, size);
  const d = polygon([at(-0.1, 0), at(0, 0.24), at(0.1, 0)]);
  return { foot: foot.y, shapes: [{ d, fill: SCREEN.cone, stroke: SCREEN.cone, strokeWidth: 3 }] };
}

export function poleAt(foot: Point, size: number): Figure {
  const d = line([foot, measuredFrom(foot, size)(0, 0.8)]);
  return {
    foot: foot.y,
    shapes: [shadow(foot, size * 0.1), { d, stroke: SCREEN.pole, strokeWidth: 6 }],
  };
}

/** `feet` go round the net, from one post to the other. */
export function goalBetween(feet: Point[], height: number): Figure {
  const isPost = (at: number): boolean => at === 0 || at === feet.length - 1;
  const tops = feet.map(({ x, y }, at) => ({ x, y: y - height * (isPost(at) ? 1 : 0.75) }));
  const walls = feet
    .slice(1)
    .map((_, at) => polygon([...feet.slice(at, at + 2), ...tops.slice(at, at + 2).reverse()]));
  const [postFeet, postTops] = [feet, tops].map((all) => all.filter((_, at) => isPost(at)));
  return {
    foot: Math.min(...feet.map(({ y }) => y)),
    shapes: [
      ...[...walls, polygon(tops)].map((d) => ({ d, fill: '#ffffff', fillOpacity: 0.16 })),
      {
        d: line((postFeet ?? []).toSpliced(1, 0, ...(postTops ?? []))),
        stroke: '#ffffff',
        strokeWidth: 7,
      },
    ],
  };
}
