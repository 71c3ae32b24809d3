import type { Diagram } from '../../../../shared/diagram/document';
import { layoutOf, type View, widen } from '../../../../shared/diagram/layout';
import { sceneAt } from '../../../../shared/diagram/scene';
import type { TextShape } from '../../../../shared/diagram/shapes';
import { PRINT } from '../../../../shared/diagram/theme';
import { timelineOf } from '../../../../shared/diagram/timeline';
import { printable } from '../../../../shared/printing/printable';
import type { Box, Canvas } from '../layout/canvas';
import { oneLine } from '../layout/pages';
import { COLOURS } from '../layout/styles';
import { printedPlayers } from './players';

const THEME = { ...PRINT, grass: COLOURS.tint, marking: '#6f7d73' };
/** In player radii: room for a goal's net, and no more. */
const BORDER = 1.6;
const SMALLEST_NOTE_POINTS = 6.5;

/** The part of a diagram's picture that a card shows. */
export function viewOf({ pitch }: Diagram): View {
  const { scale, radius } = layoutOf(pitch);
  const border = radius * BORDER;
  const [width, height] = [pitch.length * scale + 2 * border, pitch.width * scale + 2 * border];
  return { x: -border, y: -border, width, height };
}

/** Everyone as a step begins, with its lines, in the middle of the box. */
export function drawPicture(canvas: Canvas, diagram: Diagram, step: number, box: Box): void {
  const aspect = box.width / box.height;
  const view = widen(viewOf(diagram), aspect);
  const point = view.width / box.width;
  canvas.within(box, view, () => {
    const time = timelineOf(diagram).steps[step]?.start ?? 0;
    const players = printedPlayers(canvas, layoutOf(diagram.pitch), THEME, point);
    const { shapes } = sceneAt(diagram, time, { theme: THEME, aspect, players });
    for (const shape of shapes) {
      if ('d' in shape) canvas.path(shape);
      else
        drawText(canvas, shape, view, shape.fill === THEME.ink ? SMALLEST_NOTE_POINTS * point : 0);
    }
  });
}

function drawText(canvas: Canvas, shape: TextShape, view: View, smallest: number): void {
  const text = printable(oneLine(shape.text));
  const perUnit = canvas.widthOf(text, { size: 1, bold: true });
  if (perUnit === 0) return;
  const size = Math.min(Math.max(shape.fontSize, smallest), view.width / perUnit);
  const width = perUnit * size;
  // A note by the edge moves in, so that all of it shows.
  const x = Math.max(view.x, Math.min(shape.x - width / 2, view.x + view.width - width));
  const y = shape.y + (size - shape.fontSize) * 0.36;
  canvas.text(text, { x, y }, { size, bold: true, colour: shape.fill });
}
