import { arrow } from './arrows';
import type { PlayedMove } from './choreography';
import type { Diagram, DiagramElement } from './document';
import { type Layout, layoutOf, toPicture, type View, widen } from './layout';
import { pitchShapes } from './pitch-shapes';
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

interface SceneOptions {
  theme?: Theme;
  /** Width over height. Grass is added around the area to fill it. */
  aspect?: number;
}

const ON_THE_GRASS: DiagramElement['kind'][] = ['zone', 'goal', 'mini-goal', 'cone', 'pole'];
const ABOVE_THE_LINES: DiagramElement['kind'][] = ['text', 'player', 'ball'];

/**
 * A diagram at a moment, in seconds: everyone where they are then, with the lines of that step. The
 * page, the thumbnail and the card all draw what this returns.
 */
export function sceneAt(diagram: Diagram, time: number, options: SceneOptions = {}): Scene {
  const { theme = SCREEN, aspect } = options;
  const layout = layoutOf(diagram.pitch);
  const view = aspect ? widen(layout.view, aspect) : layout.view;
  const timeline = timelineOf(diagram);
  const step = stepAt(timeline, time);
  const { moves = [], caption = '' } = timeline.steps[step] ?? {};

  const symbols = (kinds: DiagramElement['kind'][]): Shape[] =>
    kinds
      .flatMap((kind) => diagram.elements.filter((element) => element.kind === kind))
      .flatMap((it) =>
        symbolOf(it, toPicture(positionAt(timeline, it, time), layout), layout, theme),
      );

  const shapes = [
    ...pitchShapes(diagram.pitch, layout, view, theme),
    ...symbols(ON_THE_GRASS),
    ...moves.flatMap((move) => knownLineOf(move, layout, theme)),
    ...symbols(ABOVE_THE_LINES),
  ];
  return { view, shapes, step, caption };
}

// Lines cost most to draw, and an animation shows the same ones for a whole step.
const knownLines = new WeakMap<PlayedMove, { theme: Theme; shapes: Shape[] }>();

function knownLineOf(move: PlayedMove, layout: Layout, theme: Theme): Shape[] {
  const known = knownLines.get(move);
  if (known?.theme === theme) return known.shapes;
  const shapes = lineOf(move, layout, theme);
  knownLines.set(move, { theme, shapes });
  return shapes;
}

function lineOf({ move, path, scores }: PlayedMove, layout: Layout, theme: Theme): Shape[] {
  const { radius } = layout;
  const inPicture = {
    from: toPicture(path.from, layout),
    control: toPicture(path.control, layout),
    to: toPicture(path.to, layout),
  };
  const endsAtPlayer = typeof move.to === 'string' && !scores;
  return arrow(
    move.kind,
    inPicture,
    [radius * 1.2, endsAtPlayer ? radius * 1.3 : 0],
    radius,
    theme,
  );
}
