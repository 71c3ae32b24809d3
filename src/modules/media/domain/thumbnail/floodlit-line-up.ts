// A Pro drill's thumbnail: the players where they start, seen from the stand under floodlights. It
// reads no step, so it can't give one away.
import {
  type Diagram,
  isGoal,
  isPlayer,
  type Point,
  startingPositions,
} from '../../../../shared/diagram/document';
import { turned } from '../../../../shared/diagram/geometry';
import { type Layout, layoutOf, toPicture } from '../../../../shared/diagram/layout';
import { markings, type Pen } from '../../../../shared/diagram/pitch-shapes';
import {
  dashes,
  ellipse,
  line,
  polygon,
  rectangle,
  type Shape,
} from '../../../../shared/diagram/shapes';
import { timelineOf } from '../../../../shared/diagram/timeline';
import { ballAt, coneAt, type Figure, goalBetween, playerAt, poleAt } from './figures';
import { boundsOf, clamp, FRAME, middleOf, type Projection, spreadOut } from './frame';
import { cornersOf, penFor, postsOf, zonesOf } from './ground';

const NIGHT = { light: '#ffe9a8', turf: '#0c4a40', stripe: '#105a4c' };
/** A line-up always gets the same sky and seat, but most differ from their neighbours in a list. */
const SKIES = ['#0b1630', '#2a1240', '#3a1226', '#0a2a4d'];
const SEATS_IN_DEGREES = [-24, 14, -12, 26, 20];
/** The ground ends here, below the lamps. */
const HORIZON = 112;
const GOLD = '#f9c846';
/** Where the far and the near edge of the action lie in the frame, and how wide the near one may be. */
const STAGE = { far: 215, near: 490, width: 780 };
/** How much farther away the far edge is than the near one. */
const DEPTH = 0.4;
const STRIPES = 9;

interface Camera {
  project: Projection;
  /** How large things look there, where 1 is at the near edge. */
  sizeAt: (point: Point) => number;
}

export function floodlitLineUp(diagram: Diagram): Shape[] {
  const layout = layoutOf(diagram.pitch);
  const action = actionOf(diagram, layout);
  const lot = Math.abs(Math.round(action.reduce((sum, { x, y }) => sum + x * 7 + y * 3, 0) / 11));
  const sky = SKIES[lot % SKIES.length];
  const camera = cameraOn(action, SEATS_IN_DEGREES[lot % SEATS_IN_DEGREES.length] ?? 0);
  const pen = penFor(camera.project);
  return [
    { d: rectangle(FRAME, FRAME.width, FRAME.height), fill: sky },
    ...turf(diagram, layout, pen),
    ...zonesOf(diagram, layout, pen).map((d) => ({ d, fill: '#9ff0d0', fillOpacity: 0.13 })),
    { d: rectangle(FRAME, FRAME.width, HORIZON), fill: sky },
    ...crowd(),
    ...floodlight(70, 1),
    ...floodlight(FRAME.width - 70, -1),
    ...figuresOf(diagram, layout, camera)
      .sort((a, b) => a.foot - b.foot)
      .flatMap(({ shapes }) => shapes),
  ];
}

function actionOf(diagram: Diagram, layout: Layout): Point[] {
  const spots = diagram.elements.flatMap((it) => {
    if (isGoal(it)) return postsOf(it, layout);
    return isPlayer(it) || it.kind === 'ball' || it.kind === 'pole' ? [toPicture(it, layout)] : [];
  });
  return spots.length > 0 ? spots : cornersOf(diagram, layout);
}

function cameraOn(spots: Point[], degrees: number): Camera {
  const fromSeat = ({ x, y }: Point): Point => turned({ x: 0, y: 0 }, degrees, x, y);
  const action = boundsOf(spots.map(fromSeat), 460);
  const [middle, nearEdge] = [middleOf(action).x, action.y + action.height];
  const tall = STAGE.near - STAGE.far;
  // Seen from the side, ground looks shorter than it is, but never by more than this, and never longer.
  const across = Math.min(STAGE.width / action.width, (tall * 2.2) / action.height);
  const height = Math.min(tall, action.height * across * 0.8);
  const near = STAGE.near - (tall - height) / 2;
  const depth = (DEPTH * height) / tall;
  // Ground behind the camera would come out upside down.
  const sizeAt = (point: Point): number =>
    1 / Math.max(0.2, 1 + (depth * (nearEdge - fromSeat(point).y)) / action.height);
  const project: Projection = (point) => ({
    x: FRAME.width / 2 + (fromSeat(point).x - middle) * across * sizeAt(point),
    y: near - (height * (1 - sizeAt(point)) * (1 + depth)) / depth,
  });
  return { project, sizeAt };
}

function turf(diagram: Diagram, layout: Layout, pen: Pen): Shape[] {
  const [origin, { x: length, y: width }] = cornersOf(diagram, layout);
  const stripe = length / STRIPES;
  const stripes = Array.from({ length: Math.ceil(STRIPES / 2) }, (_, at) =>
    pen.rectangle({ x: at * 2 * stripe, y: 0 }, stripe, width),
  );
  const lines = markings(diagram.pitch, layout.scale, pen).join('');
  return [
    { d: pen.rectangle(origin, length, width), fill: NIGHT.turf },
    { d: stripes.join(''), fill: NIGHT.stripe },
    { d: lines, stroke: GOLD, strokeWidth: 5 },
  ];
}

/** Rows of heads: dashes of no length, whose round ends make dots. */
function crowd(): Shape[] {
  const row = (y: number, x = 0): string => line([x, FRAME.width].map((it) => ({ x: it, y })));
  const heads = [1, 2, 3].map((at) => row(HORIZON - at * 16, (at % 2) * 10));
  return [
    { d: heads.join(''), stroke: '#ffffff26', strokeWidth: 10, strokeDasharray: dashes(0.1, 20) },
    { d: row(HORIZON), stroke: '#ffffff33', strokeWidth: 4 },
  ];
}

/** A bank of lamps in a top corner, shining to the right (1) or the left (-1). */
function floodlight(x: number, way: 1 | -1): Shape[] {
  const lamp = { x, y: 34 };
  const beam = (from: number, to: number): string =>
    polygon([lamp, ...[from, to].map((it) => ({ x: x + way * it, y: FRAME.height }))]);
  const bulbs = [-1, 0, 1].flatMap((column) =>
    [-0.5, 0.5].map((row) => ellipse({ x: x + column * 19, y: lamp.y + row * 19 }, 7)),
  );
  const glow = [beam(20, 1100), beam(160, 720), ellipse(lamp, 84), ellipse(lamp, 54)];
  return [
    ...glow.map((d) => ({ d, fill: NIGHT.light, fillOpacity: 0.045 })),
    { d: bulbs.join(''), fill: NIGHT.light },
  ];
}

function figuresOf(diagram: Diagram, layout: Layout, { project, sizeAt }: Camera): Figure[] {
  const players = diagram.elements.filter(isPlayer);
  const height = clamp(200 - players.length * 7.5, 88, 180);
  const spots = spreadOut(
    players.map((it) => project(toPicture(it, layout))),
    height * 0.42,
  );
  const feetOf = (id: string | undefined): Point | undefined =>
    spots[players.findIndex((it) => it.id === id)];
  const { holders } = timelineOf(startingPositions(diagram));
  return diagram.elements.flatMap((it): Figure[] => {
    const spot = toPicture(it, layout);
    const [at, size] = [project(spot), height * sizeAt(spot)];
    switch (it.kind) {
      case 'player':
        return [playerAt(it, feetOf(it.id) ?? at, size)];
      case 'ball': {
        // Beside its player, on the side of the frame's middle. Between their legs it would be lost.
        const feet = feetOf(holders.get(it.id));
        const aside = feet && feet.x + size * (feet.x < FRAME.width / 2 ? 0.32 : -0.32);
        return [ballAt({ x: aside ?? at.x, y: (feet ?? at).y }, size)];
      }
      case 'cone':
        return at.y > HORIZON ? [coneAt(at, size)] : [];
      case 'pole':
        return [poleAt(at, size)];
      case 'goal':
      case 'mini-goal': {
        const [left, right] = postsOf(it, layout);
        const [backLeft, backRight] = postsOf(it, layout, layout.radius * 1.3);
        const feet = [left, backLeft, backRight, right].map(project);
        return [goalBetween(feet, size * (it.kind === 'goal' ? 0.85 : 0.42))];
      }
      case 'zone':
      case 'text':
        return [];
    }
  });
}
