import type { TextStyle } from '../layout/canvas';
import type { Column, Pages } from '../layout/pages';
import { COLOURS, lineHeight, STYLES } from '../layout/styles';
import type { Section } from './card';

const COLUMN_GAP = 16;

/** One line of a section, ready to be placed in a column. */
export interface Row {
  text: string;
  style: TextStyle;
  marker: string;
  indent: number;
  /** The space above it, unless it is first in its column. */
  above: number;
  height: number;
  /** What it begins. A column may begin with any row but one that is `tied` to the row above. */
  begins: 'section' | 'item' | 'line' | 'tied';
}

const BELOW_HEADING = 3.5;

export function headingRow(text: string, size: number): Row {
  const style = { ...STYLES.heading, size: size + 1 };
  const height = lineHeight(style) + BELOW_HEADING;
  return { text, style, marker: '', indent: 0, above: size * 0.7, height, begins: 'section' };
}

export function itemRows(
  pages: Pages,
  { items, markers }: Section,
  index: number,
  width: number,
  size: number,
): Row[] {
  const style = { size };
  const digits = String(items.length).length;
  const indent = size * { none: 0, bullets: 1, numbers: 0.8 + 0.63 * digits }[markers];
  const marker = { none: '', bullets: '•', numbers: `${index + 1}.` }[markers];
  const lines = pages.lines(items[index] ?? '', width - indent, style);
  const height = lineHeight(style);
  return lines.map((text, line) => {
    const row = (begins: Row['begins'], marker = '', above = 0): Row => ({
      text,
      style,
      marker,
      indent,
      above,
      height,
      begins,
    });
    // Keeps a paragraph's first or last line from standing alone at a column's foot or head.
    const isTied = line === 1 || line === lines.length - 1;
    if (line > 0) return row(isTied ? 'tied' : 'line');
    return index === 0 ? row('tied', marker) : row('item', marker, size * 0.22);
  });
}

export function sectionRows(pages: Pages, section: Section, width: number, size: number): Row[] {
  const items = section.items.map((_, index) => itemRows(pages, section, index, width, size));
  return [headingRow(section.heading, size)].concat(...items);
}

export function heightOfRows(rows: Row[]): number {
  return rows.reduce((sum, { above, height }) => sum + above + height, -(rows[0]?.above ?? 0));
}

export function drawRows(pages: Pages, rows: Row[], { x, y: top, width }: Column): void {
  let y = top - (rows[0]?.above ?? 0);
  for (const { text, style, marker, indent, above, height, begins } of rows) {
    y += above;
    if (marker) pages.writeLines([marker], { x, y }, { ...style, ...MARKER });
    const bottom = pages.writeLines([text], { x: x + indent, y }, style);
    if (begins === 'section') pages.rule({ x, y: bottom + 0.5, width });
    y += height;
  }
}

const MARKER = { bold: true, colour: COLOURS.accent };

/** The two columns that text is set in, from `y` down. */
export function columnsAt({ area }: Pages, y: number): [Column, Column] {
  const width = (area.width - COLUMN_GAP) / 2;
  return [
    { x: area.x, y, width },
    { x: area.x + width + COLUMN_GAP, y, width },
  ];
}
