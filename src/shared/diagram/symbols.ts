import type { DiagramElement, Goal, Player, Point, Team, Zone } from './document';
import { turned } from './geometry';
import { goalWidth, type Layout } from './layout';
import {
  centredText,
  dashes,
  ellipse,
  line,
  polygon,
  rectangle,
  regularPolygon,
  type Shape,
} from './shapes';
import type { Theme } from './theme';

/** Every team has a shape of its own, so that colour is never needed to tell them apart. */
const BODIES: Record<Team, (at: Point, radius: number) => string> = {
  a: (at, radius) => ellipse(at, radius),
  b: (at, radius) => regularPolygon(at, 4, radius * 1.26, 45),
  c: (at, radius) => regularPolygon(at, 5, radius * 1.14, 90),
  neutral: (at, radius) => regularPolygon(at, 4, radius * 1.22, 0),
  keeper: (at, radius) => regularPolygon(at, 6, radius * 1.1, 0),
  coach: (at, radius) => ellipse(at, radius) + ellipse(at, radius * 0.8),
};

/** An element's symbol, with `at` in picture units. */
export function symbolOf(
  element: DiagramElement,
  at: Point,
  layout: Layout,
  theme: Theme,
): Shape[] {
  const { radius } = layout;
  const outlined = { stroke: theme.outline, strokeWidth: radius / 12 };
  switch (element.kind) {
    case 'player':
      return player(element, at, radius, theme);
    case 'ball': {
      const size = radius * 0.48;
      const seams = [0, 1, 2, 3, 4].map((n) => line([at, turned(at, n * 72 - 90, size)]));
      return [
        { d: ellipse(at, size), fill: '#ffffff', ...outlined },
        { d: seams.join(''), stroke: theme.outline, strokeWidth: radius / 18 },
        { d: regularPolygon(at, 5, size * 0.48, -90), fill: theme.outline },
      ];
    }
    case 'cone':
      return [{ d: regularPolygon(at, 3, radius * 0.58, -90), fill: theme.cone, ...outlined }];
    case 'pole': {
      const top = { x: at.x - radius * 0.11, y: at.y - radius * 1.4 };
      return [
        { d: ellipse(at, radius * 0.36, radius * 0.2), fill: theme.pole, ...outlined },
        { d: rectangle(top, radius * 0.22, radius * 1.4), fill: theme.pole, ...outlined },
      ];
    }
    case 'goal':
    case 'mini-goal':
      return goal(element, at, layout, theme);
    case 'zone':
      return [zone(element, at, layout, theme)];
    case 'text':
      return [centredText(element.text, at, 30, theme.ink)];
  }
}

function player({ team, label }: Player, at: Point, radius: number, theme: Theme): Shape[] {
  const { fill, text, outline = theme.outline } = theme.teams[team];
  const size = ([1.15, 0.88, 0.64][Array.from(label).length - 1] ?? 0) * radius;
  const cramped = team === 'coach' || team === 'neutral';
  return [
    { d: BODIES[team](at, radius), fill, stroke: outline, strokeWidth: radius / 10 },
    ...(size ? [centredText(label, at, cramped ? size * 0.9 : size, text)] : []),
  ];
}

function goal(element: Goal, at: Point, { scale, radius }: Layout, theme: Theme): Shape[] {
  const half = (goalWidth(element, radius / scale) * scale) / 2;
  const depth = radius * (element.kind === 'goal' ? 1.4 : 1.15);
  const spot = (back: number, aside: number): Point => turned(at, element.facing, -back, aside);
  const frame = [spot(0, -half), spot(depth, -half), spot(depth, half), spot(0, half)];
  const columns = Math.round((4 * half) / radius);
  const net = [
    ...[1, 2].map((row) => line([spot((depth * row) / 3, -half), spot((depth * row) / 3, half)])),
    ...Array.from({ length: columns }, (_, column) => {
      const aside = (2 * half * column) / columns - half;
      return line([spot(0, aside), spot(depth, aside)]);
    }),
  ];
  return [
    { d: polygon(frame), fill: theme.ink, fillOpacity: 0.1 },
    { d: net.join(''), stroke: theme.marking, strokeWidth: 1.5 },
    { d: line(frame), stroke: theme.ink, strokeWidth: radius / 6 },
  ];
}

function zone(element: Zone, at: Point, { scale }: Layout, theme: Theme): Shape {
  const [length, width] = [element.length * scale, element.width * scale];
  return {
    d: element.round
      ? ellipse(at, length / 2, width / 2)
      : rectangle({ x: at.x - length / 2, y: at.y - width / 2 }, length, width),
    fill: theme.ink,
    fillOpacity: 0.12,
    stroke: theme.marking,
    strokeWidth: 2.5,
    strokeDasharray: dashes(3, 9),
  };
}
