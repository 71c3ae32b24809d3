import type { Point } from './document';
import { turned } from './geometry';

/** What a picture is made of, in picture units. The field names are those of SVG in React. */
export type Shape = PathShape | TextShape;

interface Paint {
  fill?: string;
  fillOpacity?: number;
  stroke?: string;
  strokeWidth?: number;
  strokeDasharray?: string;
}

export interface PathShape extends Paint {
  /** SVG path data. Joins and ends are round, and there is no fill unless one is named. */
  d: string;
}

/** Bold sans-serif text, centred on x, with its baseline at y. */
export interface TextShape extends Point {
  text: string;
  fontSize: number;
  fill: string;
}

const round = (value: number): number => Math.round(value * 10) / 10;
const pair = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

export function line(points: Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

export function polygon(points: Point[]): string {
  return `${line(points)}Z`;
}

/** With its first corner in the direction of `degrees`. */
export function regularPolygon(at: Point, sides: number, radius: number, degrees: number): string {
  return polygon(
    Array.from({ length: sides }, (_, corner) =>
      turned(at, degrees + (corner * 360) / sides, radius),
    ),
  );
}

export function rectangle({ x, y }: Point, width: number, height: number): string {
  return `M${pair({ x, y })}h${round(width)}v${round(height)}h${round(-width)}Z`;
}

export function ellipse({ x, y }: Point, across: number, down = across): string {
  const half = (to: number): string =>
    `A${round(across)} ${round(down)} 0 0 1 ${pair({ x: to, y })}`;
  return `M${pair({ x: x - across, y })}${half(x + across)}${half(x - across)}Z`;
}

/** Clockwise, of at most half a circle. */
export function arc(centre: Point, radius: number, from: number, to: number): string {
  const [start, end] = [turned(centre, from, radius), turned(centre, to, radius)];
  return `M${pair(start)}A${round(radius)} ${round(radius)} 0 0 1 ${pair(end)}`;
}

export function centredText(text: string, at: Point, size: number, fill: string): TextShape {
  return { text, x: round(at.x), y: round(at.y + size * 0.36), fontSize: round(size), fill };
}

export function dashes(on: number, off: number): string {
  return `${round(on)} ${round(off)}`;
}
