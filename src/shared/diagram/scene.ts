import { arrow } from './arrows';
import type { PlayedMove } from './choreography';
import { type Diagram, type DiagramElement, isPlayer, type Player, type Point } from './document';
import { distance, toward } from './geometry';
import { type Layout, layoutOf, toPicture, type View, widen } from './layout';
import { pitchShapes, sizeLabel } from './pitch-shapes';
import type { Shape } from './shapes';
import { symbolOf } from './symbols';
import { SCREEN, type Theme } from './theme';
import { positionAt, stepAt, timelineOf } from './timeline';

export interface Scene {
  view: View;
  /** From the bottom of the picture to the top. */
  shapes: Shape[];
  /** The index of the step that is showing, or -1 in a diagram without steps. */
  step: number;
  caption: string;
}

/** `at` is in picture units. */
export interface PlacedPlayer {
  player: Player;
  at: Point;
}

interface SceneOptions {
  theme?: Theme;
  /** Width over height. Grass is added around the area to fill it. */
  aspect?: number;
  /** The area's size in words, to show below the picture. */
  size?: string;
  /**
   * Shapes drawn under the players at the ends of runs and dribbles. Those lines stop short of
   * them.
   */
  ghosts?: Shape[];
  /** Draws the players in another way. Lines and balls keep clear of `radius`, in picture units. */
  players?: { radius: number; draw: (it: PlacedPlayer, all: PlacedPlayer[]) => Shape[] };
}

const ON_THE_GRASS: DiagramElement['kind'][] = ['zone', 'goal', 'mini-goal', 'cone', 'pole'];
const ABOVE_THE_LINES: DiagramElement['kind'][] = ['text', 'player', 'ball'];

/**
 * The diagram at `time` seconds: where everyone is, and the lines of the current step. The page and
 * the card both draw what this returns.
 */
export function sceneAt(diagram: Diagram, time: number, options: SceneOptions = {}): Scene {
  const { theme = SCREEN, aspect, size, ghosts, players } = options;
  const layout = layoutOf(diagram.pitch);
  const view = aspect ? widen(layout.view, aspect) : layout.view;
  const timeline = timelineOf(diagram);
  const step = stepAt(timeline, time);
  const { moves = [], caption = '' } = timeline.steps[step] ?? {};

  const placeOf = (it: DiagramElement): Point => toPicture(positionAt(timeline, it, time), layout);
  const all = players
    ? diagram.elements.filter(isPlayer).map((player) => ({ player, at: placeOf(player) }))
    : [];
  const symbol = (it: DiagramElement): Shape[] => {
    const at = placeOf(it);
    if (!players || !(isPlayer(it) || it.kind === 'ball')) return symbolOf(it, at, layout, theme);
    if (isPlayer(it)) return players.draw({ player: it, at }, all);
    return symbolOf(it, clearOf(at, all, players.radius + layout.radius * 0.3), layout, theme);
  };
  const symbols = (kinds: DiagramElement['kind'][]): Shape[] =>
    kinds.flatMap((kind) => diagram.elements.filter((it) => it.kind === kind)).flatMap(symbol);
  const line = (move: PlayedMove): Shape[] =>
    players || ghosts ? lineOf(move, layout, options) : knownLineOf(move, layout, theme);

  const shapes = [
    ...pitchShapes(diagram.pitch, layout, view, theme),
    ...(size ? [sizeLabel(size, diagram.pitch, layout, theme)] : []),
    ...symbols(ON_THE_GRASS),
    ...moves.flatMap(line),
    ...(ghosts ?? []),
    ...symbols(ABOVE_THE_LINES),
  ];
  return { view, shapes, step, caption };
}

/** `spot`, moved straight away from the nearest player if that is within `gap`. */
function clearOf(spot: Point, players: PlacedPlayer[], gap: number): Point {
  const [nearest] = players
    .map(({ at }) => at)
    .sort((a, b) => distance(a, spot) - distance(b, spot));
  return nearest && distance(nearest, spot) < gap ? toward(nearest, spot, gap) : spot;
}

// Cached, because lines are slow to work out and stay the same for a whole step.
const knownLines = new WeakMap<PlayedMove, { theme: Theme; shapes: Shape[] }>();

function knownLineOf(move: PlayedMove, layout: Layout, theme: Theme): Shape[] {
  const known = knownLines.get(move);
  if (known?.theme === theme) return known.shapes;
  const shapes = lineOf(move, layout, { theme });
  knownLines.set(move, { theme, shapes });
  return shapes;
}

function lineOf(
  { move, path, scores }: PlayedMove,
  layout: Layout,
  { theme = SCREEN, players, ghosts }: SceneOptions,
): Shape[] {
  const { radius } = layout;
  const playerRadius = players?.radius ?? radius;
  const inPicture = {
    from: toPicture(path.from, layout),
    control: toPicture(path.control, layout),
    to: toPicture(path.to, layout),
  };
  const isOnFoot = move.kind === 'run' || move.kind === 'dribble';
  const endsAtPlayer = isOnFoot ? ghosts !== undefined : typeof move.to === 'string' && !scores;
  return arrow(
    move.kind,
    inPicture,
    [playerRadius + radius * 0.2, endsAtPlayer ? playerRadius + radius * 0.3 : 0],
    radius,
    theme,
  );
}
