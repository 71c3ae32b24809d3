// A free drill's thumbnail: the moves of all its steps at once, cropped to where they happen.
import { arrow } from '../../../../shared/diagram/arrows';
import type { PlayedMove } from '../../../../shared/diagram/choreography';
import {
  type Diagram,
  type DiagramElement,
  isGoal,
  isPlayer,
  type MoveKind,
  type Point,
} from '../../../../shared/diagram/document';
import { distance, pointOn, toward } from '../../../../shared/diagram/geometry';
import { type Layout, layoutOf, toPicture } from '../../../../shared/diagram/layout';
import { markings } from '../../../../shared/diagram/pitch-shapes';
import { ellipse, rectangle, type Shape } from '../../../../shared/diagram/shapes';
import { symbolOf } from '../../../../shared/diagram/symbols';
import { SCREEN } from '../../../../shared/diagram/theme';
import { positionAt, timelineOf } from '../../../../shared/diagram/timeline';
import { inUnits, UNITS } from '../../../../shared/format/units';
import { boundsOf, clamp, FRAME, middleOf, type Projection, spreadOut } from './frame';
import { cornersOf, penFor, postsOf, zonesOf } from './ground';

/** More lines than this are a blur, and slow to draw. */
const MOST_LINES = 60;
/** Action that runs up the pitch is turned on its side if that enlarges it by this much. */
const WORTH_TURNING = 1.25;
/** Squarish action is widened by up to this much, which leaves room for larger players. */
const MOST_STRETCH = 1.3;
const STRIPES = 4;
/** The grass tells what the ball mostly does, so that neighbours in a list differ at a glance. */
const GRASS = { pass: SCREEN.grass, dribble: '#3b7d26', shot: '#0c6f6a' };
const THEME = { ...SCREEN, lines: { ...SCREEN.lines, run: '#bfe6cd' } };

interface Camera {
  project: Projection;
  zoom: number;
  /** In degrees. */
  turn: 0 | 90;
}

export function wholePattern(drawn: Diagram): Shape[] {
  const diagram = { ...drawn, elements: drawn.elements.filter((it) => !statesDistance(it)) };
  const layout = layoutOf(diagram.pitch);
  const timeline = timelineOf(diagram);
  const moves = distinct(timeline.steps.flatMap((step) => step.moves)).slice(0, MOST_LINES);
  const players = diagram.elements.filter(isPlayer);
  const radius = clamp(59 - players.length * 1.5 - moves.length * 0.25, 30, 50);
  const { project, zoom, turn } = cameraOn(actionOf(diagram, moves, layout), radius * 1.35);
  const inFrame = (spot: Point): Point => project(toPicture(spot, layout));

  const spread = spreadOut(players.map(inFrame), radius * 2.15);
  /** A spot where a player starts goes with them, so that their lines still meet them. */
  const place = (spot: Point): Point =>
    spread[players.findIndex((it) => distance(it, spot) < 0.01)] ?? inFrame(spot);
  const placeElement = (it: DiagramElement): Point => {
    const at = inFrame(positionAt(timeline, it, 0));
    if (isPlayer(it)) return spread[players.indexOf(it)] ?? at;
    // A ball stays at the feet of its player, who has grown.
    const holder = players.find(({ id }) => id === timeline.holders.get(it.id));
    if (!holder) return at;
    const [from, to] = [inFrame(holder), placeElement(holder)];
    return toward(to, { x: at.x + to.x - from.x, y: at.y + to.y - from.y }, radius * 1.3);
  };
  const symbols = (kinds: DiagramElement['kind'][], size: number): Shape[] =>
    diagram.elements
      .filter(({ kind }) => kinds.includes(kind))
      .flatMap((it) =>
        symbolOf(
          isGoal(it) ? { ...it, facing: it.facing + turn } : it,
          placeElement(it),
          { view: FRAME, scale: layout.scale * zoom, radius: size },
          THEME,
        ),
      );

  const stops = stopsOf(moves, place).filter(({ at }) => isClear(at, spread, radius * 1.5));
  const stopRadius = radius * 0.42;
  const roomAt = (spot: Point): number => {
    if (!isClear(spot, spread, radius)) return radius * 1.15;
    return stops.some(({ at }) => distance(at, spot) < stopRadius) ? stopRadius * 1.4 : 0;
  };
  const lineOf = ({ move, path }: PlayedMove): Shape[] => {
    const [from, control, to] = [place(path.from), inFrame(path.control), place(path.to)];
    const weight = Math.min(radius, 42) * (move.kind === 'run' ? 0.95 : 1.1);
    return arrow(move.kind, { from, control, to }, [roomAt(from), roomAt(to)], weight, THEME);
  };

  const pen = penFor(project);
  const [origin, corner] = cornersOf(diagram, layout);
  return [
    ...grass(moves, pen.rectangle(origin, corner.x, corner.y)),
    { d: markings(diagram.pitch, layout.scale, pen).join(''), stroke: '#7fbf9a', strokeWidth: 4 },
    ...zonesOf(diagram, layout, pen).map((d) => ({ d, fill: THEME.ink, fillOpacity: 0.13 })),
    ...symbols(['goal', 'mini-goal'], clamp(layout.radius * zoom, 24, radius)),
    ...symbols(['cone', 'pole'], radius * 0.85),
    ...symbols(['text'], radius).map(withinFrame),
    // The ball's lines go on top, since they tell the most.
    ...moves.filter(({ move }) => move.kind === 'run').flatMap(lineOf),
    ...moves.filter(({ move }) => move.kind !== 'run').flatMap(lineOf),
    ...stops.map(({ by, at }) => ({
      d: ellipse(at, stopRadius),
      fill: THEME.teams[players.find(({ id }) => id === by)?.team ?? 'a'].fill,
      fillOpacity: 0.6,
    })),
    ...symbols(['player'], radius),
    ...symbols(['ball'], radius),
  ];
}

/** One picture serves readers of metres and of yards, and it is not to scale. */
function statesDistance(element: DiagramElement): boolean {
  return (
    element.kind === 'text' && UNITS.some((units) => inUnits(element.text, units) !== element.text)
  );
}

/** Without the repeats of a move. */
function distinct(moves: PlayedMove[]): PlayedMove[] {
  return [...new Map(moves.map((it) => [JSON.stringify([it.move.kind, it.path]), it])).values()];
}

/** What must be in the picture. Cones and lines that nobody comes near may be cut off. */
function actionOf(diagram: Diagram, moves: PlayedMove[], layout: Layout): Point[] {
  const { elements } = diagram;
  const spots = [
    ...(moves.length > 0 ? elements.filter((it) => isPlayer(it) || it.kind === 'text') : elements),
    ...moves.flatMap(({ path }) => [path.from, pointOn(path, 0.5), path.to]),
  ];
  if (spots.length === 0) return cornersOf(diagram, layout);
  return [
    ...spots.map((spot) => toPicture(spot, layout)),
    ...elements.filter(isGoal).flatMap((goal) => postsOf(goal, layout)),
  ];
}

function cameraOn(action: Point[], margin: number): Camera {
  const bounds = boundsOf(action, 220);
  const fit = (width: number, height: number): number =>
    Math.min((FRAME.width - 2 * margin) / width, (FRAME.height - 2 * margin) / height);
  const [upright, onItsSide] = [fit(bounds.width, bounds.height), fit(bounds.height, bounds.width)];
  const turn = onItsSide > upright * WORTH_TURNING ? 90 : 0;
  const zoom = turn ? onItsSide : upright;
  const room = (FRAME.width - 3 * margin) / (turn ? bounds.height : bounds.width) / zoom;
  const stretch = clamp(room, 1, MOST_STRETCH);
  const [from, to] = [middleOf(bounds), middleOf(FRAME)];
  const project: Projection = ({ x, y }) => {
    const [across, down] = turn ? [from.y - y, x - from.x] : [x - from.x, y - from.y];
    return { x: to.x + across * zoom * stretch, y: to.y + down * zoom };
  };
  return { project, zoom, turn };
}

/** Where players pass or shoot from after they have moved. Unmarked, a line would start from nothing. */
function stopsOf(moves: PlayedMove[], place: Projection): { by: string; at: Point }[] {
  return moves
    .filter(({ move }) => move.kind === 'pass' || move.kind === 'shot')
    .map(({ move, path }) => ({ by: move.by, at: place(path.from) }));
}

function isClear(spot: Point, others: Point[], gap: number): boolean {
  return others.every((other) => distance(spot, other) >= gap);
}

/** A note by the edge moves in, so that all of it shows. */
function withinFrame(shape: Shape): Shape {
  if ('d' in shape) return shape;
  const half = Math.min(FRAME.width / 2, shape.text.length * shape.fontSize * 0.35);
  return { ...shape, x: clamp(shape.x, half, FRAME.width - half) };
}

function grass(moves: PlayedMove[], pitch: string): Shape[] {
  const count = (kind: MoveKind): number => moves.filter(({ move }) => move.kind === kind).length;
  // One shot ends a whole move, so it counts for more.
  const [passes, dribbles, shots] = [count('pass'), count('dribble'), count('shot') * 3];
  const most = Math.max(passes, dribbles, shots);
  const fill = most === passes ? GRASS.pass : most === shots ? GRASS.shot : GRASS.dribble;
  const whole = rectangle(FRAME, FRAME.width, FRAME.height);
  const width = FRAME.width / STRIPES / 2;
  const stripes = Array.from({ length: STRIPES }, (_, at) =>
    rectangle({ x: at * 2 * width, y: 0 }, width, FRAME.height),
  );
  return [
    { d: whole, fill },
    { d: whole, fill: SCREEN.outline, fillOpacity: 0.4 },
    { d: pitch, fill },
    { d: stripes.join(''), fill: SCREEN.outline, fillOpacity: 0.1 },
  ];
}
