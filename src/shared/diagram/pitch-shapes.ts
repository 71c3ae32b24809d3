import type { Pitch, Point } from './document';
import { turned } from './geometry';
import type { Layout, View } from './layout';
import { arc, centredText, ellipse, line, rectangle, type Shape } from './shapes';
import type { Theme } from './theme';

const STRIPE = 100;
const FULL_SIZE = { length: 105, width: 68 };

/** Turns figures on the ground into path data. Another pen shows the ground from another angle. */
export type Pen = typeof FROM_ABOVE;
const FROM_ABOVE = { arc, ellipse, line, rectangle };

/** The grass and the lines on it. */
export function pitchShapes(pitch: Pitch, { scale }: Layout, view: View, theme: Theme): Shape[] {
  return [
    { d: rectangle(view, view.width, view.height), fill: theme.grass },
    ...(theme.stripe ? [{ d: stripes(view), fill: theme.stripe }] : []),
    { d: markings(pitch, scale, FROM_ABOVE).join(''), stroke: theme.marking, strokeWidth: 3 },
  ];
}

/** The area's size in words, below its corner and well clear of the picture's edge. */
export function sizeLabel(
  words: string,
  { length, width }: Pitch,
  { scale, radius }: Layout,
  theme: Theme,
): Shape {
  const fontSize = 24;
  const middle = {
    x: length * scale - words.length * fontSize * 0.3,
    y: width * scale + radius * 1.05,
  };
  return centredText(words, middle, fontSize, theme.stripe ? theme.marking : theme.ink);
}

function stripes({ x, y, width, height }: View): string {
  let path = '';
  for (let left = Math.floor(x / STRIPE / 2) * STRIPE * 2; left < x + width; left += STRIPE * 2) {
    const [from, to] = [Math.max(left, x), Math.min(left + STRIPE, x + width)];
    if (to > from) path += rectangle({ x: from, y }, to - from, height);
  }
  return path;
}

/** The markings of a pitch smaller than an adults' shrink with it. */
export function markings(pitch: Pitch, scale: number, pen: Pen): string[] {
  const { kind, length, width, penaltyArea } = pitch;
  const [right, bottom] = [length * scale, width * scale];
  const boundary = pen.rectangle({ x: 0, y: 0 }, right, bottom);
  const top = { x: right / 2, y: 0 };
  if (kind === 'full') {
    const metre = scale * Math.min(1, length / FULL_SIZE.length, width / FULL_SIZE.width);
    return [
      boundary,
      pen.line([top, { x: right / 2, y: bottom }]),
      pen.ellipse({ x: right / 2, y: bottom / 2 }, 9.15 * metre),
      ...goalEnd({ x: 0, y: bottom / 2 }, 0, metre, pen),
      ...goalEnd({ x: right, y: bottom / 2 }, 180, metre, pen),
    ];
  }
  if (kind === 'half') {
    const metre = scale * Math.min(1, length / FULL_SIZE.width, (2 * width) / FULL_SIZE.length);
    const centre = pen.arc({ x: right / 2, y: bottom }, 9.15 * metre, 180, 360);
    return [boundary, centre, ...goalEnd(top, 90, metre, pen)];
  }
  const metre = scale * Math.min(1, length / 42, width / 21);
  return [boundary, ...(penaltyArea ? goalEnd(top, 90, metre, pen) : [])];
}

function goalEnd(goal: Point, facing: number, metre: number, pen: Pen): string[] {
  const at = (ahead: number, aside: number): Point =>
    turned(goal, facing, ahead * metre, aside * metre);
  const box = (depth: number, half: number): string =>
    pen.line([at(0, -half), at(depth, -half), at(depth, half), at(0, half)]);
  return [
    box(16.5, 20.16),
    box(5.5, 9.16),
    pen.ellipse(at(11, 0), 2),
    pen.arc(at(11, 0), 9.15 * metre, facing - 53, facing + 53),
  ];
}
