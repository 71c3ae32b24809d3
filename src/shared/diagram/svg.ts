import escapeHtml from 'escape-html';
import type { Scene } from './scene';
import type { Shape } from './shapes';

/** What every picture's outermost element sets, and its shapes inherit. */
export const SCENE_STYLE = {
  fill: 'none',
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  fontFamily: 'DejaVu Sans, Verdana, sans-serif',
  fontWeight: 'bold',
  textAnchor: 'middle',
} as const;

export function viewBox({ view }: Pick<Scene, 'view'>): string {
  return [view.x, view.y, view.width, view.height].map((value) => value.toFixed(1)).join(' ');
}

/** A standalone SVG file, `width` pixels wide. */
export function toSvg(scene: Pick<Scene, 'view' | 'shapes'>, width: number): string {
  const height = Math.round((width * scene.view.height) / scene.view.width);
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, ...SCENE_STYLE };
  return `<svg viewBox="${viewBox(scene)}"${attributes(root)}>${scene.shapes.map(tag).join('')}</svg>`;
}

function tag(shape: Shape): string {
  if ('d' in shape) return `<path${attributes(shape)}/>`;
  const { text, ...rest } = shape;
  // XML has no way to write control characters, lone surrogates or noncharacters.
  return `<text${attributes(rest)}>${escapeHtml(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '))}</text>`;
}

function attributes(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${String(value)}"`)
    .join('');
}
