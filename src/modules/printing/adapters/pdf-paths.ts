// Writes a diagram's paths as PDF operators. PDFKit's own `path` reads a letter at a time and makes a
// buffer for every point, which is too slow for the millions of points that a large plan has.
import { LRUCache } from 'lru-cache';
import type { Point } from '../../../shared/diagram/document';
import type { PlacedPath } from '../domain/layout/canvas';

/** The commands that src/shared/diagram/shapes.ts writes. A run of lines counts as one. */
const COMMAND = /([MAhvZ])([^A-Za-z]*)|L([^MAhvZ]*)/g;

const symbols = new LRUCache<string, string>({ max: 1000, memoMethod: outline });
const colours = new LRUCache<string, string>({ max: 100, memoMethod: rgb });

export function pathOperators(shape: PlacedPath): string {
  const { d, origin, fill, stroke, strokeWidth = 1, strokeDasharray } = shape;
  let operators = 'q ';
  if (fill) operators += `${colours.memo(fill)} rg `;
  if (stroke) operators += `${colours.memo(stroke)} RG ${Math.round(strokeWidth * 100) / 100} w `;
  if (strokeDasharray) operators += `[${strokeDasharray}] 0 d `;
  operators += origin ? `1 0 0 1 ${pair(origin.x, origin.y)} cm ${symbols.memo(d)}` : outline(d);
  return `${operators} ${fill ? (stroke ? 'B' : 'f') : 'S'} Q`;
}

function rgb(colour: string): string {
  const share = (at: number): number =>
    Math.round(parseInt(colour.slice(at, at + 2), 16) / 0.255) / 1000;
  return `${share(1)} ${share(3)} ${share(5)}`;
}

function outline(d: string): string {
  let pen: Point = { x: 0, y: 0 };
  let operators = '';
  for (const [, command, given = '', lines] of d.matchAll(COMMAND)) {
    const numbers = (lines?.slice(lines.lastIndexOf('L') + 1) ?? given).split(' ').map(Number);
    const [first = 0, second = 0] = numbers;
    const from = pen;
    if (command === 'h') pen = { x: from.x + first, y: from.y };
    else if (command === 'v') pen = { x: from.x, y: from.y + first };
    else if (command !== 'Z') pen = { x: numbers.at(-2) ?? 0, y: numbers.at(-1) ?? 0 };

    if (lines) operators += `${lines.replaceAll('L', ' l ')} l `;
    else if (command === 'M') operators += `${given} m `;
    else if (command === 'A') operators += arc(from, pen, first, second);
    else if (command === 'Z') operators += 'h ';
    else operators += `${pair(pen.x, pen.y)} l `;
  }
  return operators;
}

/** Clockwise and at most half of an upright ellipse, as two Bézier curves. */
function arc(from: Point, to: Point, across: number, down: number): string {
  // Worked out as if the ellipse were a circle of radius 1.
  const [dx, dy] = [(to.x - from.x) / across / 2, (to.y - from.y) / down / 2];
  const halfChord = Math.hypot(dx, dy);
  if (!(halfChord > 0 && halfChord < Infinity)) return `${pair(to.x, to.y)} l `;
  // Rounding can leave the ends of half an ellipse a little too far apart for it.
  const radius = Math.max(1, halfChord);
  const inward = Math.sqrt(radius ** 2 - halfChord ** 2) / halfChord;
  const centre = { x: dx - dy * inward, y: dy + dx * inward };
  const start = Math.atan2(-centre.y, -centre.x);
  const sweep = Math.asin(halfChord / radius);
  const handle = (4 / 3) * Math.tan(sweep / 4);
  const spot = (angle: number, ahead: number): string =>
    pair(
      from.x + across * (centre.x + radius * (Math.cos(angle) - ahead * Math.sin(angle))),
      from.y + down * (centre.y + radius * (Math.sin(angle) + ahead * Math.cos(angle))),
    );
  const curve = (angle: number): string =>
    `${spot(angle, handle)} ${spot(angle + sweep, -handle)} ${spot(angle + sweep, 0)} c `;
  return curve(start) + curve(start + sweep);
}

function pair(x: number, y: number): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}
