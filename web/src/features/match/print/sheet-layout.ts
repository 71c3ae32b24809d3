// Chooses the type size and columns with which a rotation fills one page and no more.
import type { ChangeLine } from '../rotation/change-lines';

/** In points: what both A4 and US Letter have inside the margins that theme.css sets. */
const PAGE = { width: 520, height: 700 };
const LARGEST_TYPE = 12;

/** In ems. The sheet sets these heights, and cuts any text that would wrap. */
export const ROW_HEIGHT = 1.5;
export const LINE_HEIGHT = 1.25;
const HEADINGS = 8;
const BLOCK_GAP = 0.7;
const LETTER_WIDTH = 0.58;
const CELL_WIDTH = 2.4;
/** A longer name is cut short, so that it doesn't shrink the whole sheet. */
const LONGEST_NAME = 12;

interface SheetLayout {
  /** In points. */
  fontSize: number;
  columns: number;
  /** In ems. */
  nameWidth: number;
}

const widthOf = (name: string): number => Math.min(name.length, LONGEST_NAME) * LETTER_WIDTH;

/** `changes` has the lines of each shift. */
export function sheetLayout(names: string[], changes: ChangeLine[][]): SheetLayout {
  const nameWidth = Math.max(...names.map(widthOf), 3) + 1;
  const gridWidth = nameWidth + (changes.length + 1) * CELL_WIDTH;
  const lineWidths = changes
    .flat()
    .map(({ name, verb, other }) => widthOf(name) + widthOf(verb) + widthOf(other) + 4);
  const columnWidth = Math.max(...lineWidths, 11);

  const layouts = [2, 3, 4, 5, 6, 7, 8].map((columns) => {
    let height = HEADINGS + (names.length + 2) * ROW_HEIGHT;
    for (let at = 0; at < changes.length; at += columns) {
      const lines = Math.max(...changes.slice(at, at + columns).map(({ length }) => length), 1);
      height += (lines + 1) * LINE_HEIGHT + BLOCK_GAP;
    }
    const width = Math.max(gridWidth, columns * columnWidth);
    const fontSize = Math.min(LARGEST_TYPE, PAGE.height / height, PAGE.width / width);
    return { fontSize, columns, nameWidth };
  });
  return layouts.reduce((best, layout) => (layout.fontSize >= best.fontSize ? layout : best));
}
