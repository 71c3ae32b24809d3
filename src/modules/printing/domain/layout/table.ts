// A titled table that flows over pages, such as a plan's overview.
import type { Area } from '../../../../shared/drills/area';
import type { Units } from '../../../../shared/format/units';
import { gridPictures, type MarkedBlock } from '../../../../shared/planning/grid-pictures';
import type { TextStyle } from './canvas';
import { drawGrids, heightOfGrids } from './grids';
import type { Pages, PartOptions, TurnPage } from './pages';
import { COLOURS, lineHeight, STYLES } from './styles';

export const LOOKS = {
  plain: {},
  strong: { bold: true },
  quiet: { colour: COLOURS.quiet },
  accent: { bold: true, colour: COLOURS.accent },
} satisfies Record<string, Omit<TextStyle, 'size'>>;

type Passage = [text: string | null, look: keyof typeof LOOKS];

/** Three cells fill the left, middle and right columns. With two, the second spans the last two. */
export interface TableRow {
  cells: Passage[][];
  isTinted?: boolean;
}

export interface Table {
  title: string;
  subtitle: string;
  url: string;
  /** The words before the address. */
  invitation: string;
  rows: TableRow[];
  /** Their grids are drawn below the rows. Placing them is a search, so it is left to the printer. */
  grids?: { blocks: MarkedBlock[]; space: Area | null; units: Units };
  /** The heading of the ruled lines for notes, which fill the rest of a short table's page. */
  writingHeading: string;
}

interface LaidRow {
  /** What stands on each line, and how far from the left. */
  lines: { text: string; x: number; style: TextStyle }[][];
  isTinted: boolean;
}

/** Text sizes. The first that fits the table on one page is used, or else the body's size. */
const SIZES = [12, 11, 10, 9, 8, 7.5];
const FIRST_COLUMN_EMS = 5.4;
const TITLE_SHARE = 0.3;
const GUTTER = 6;
const WRITING = { above: 20, line: 26, fewestLines: 4 };

export function textOfTable({ title, subtitle, rows }: Table): string {
  const passages = rows.flatMap(({ cells }) => cells.flat());
  return [title, subtitle, ...passages.map(([text]) => text ?? '')].join('\n');
}

/** Adds the table, from the top of a new page. False if it ran out of pages. */
export function drawTable(pages: Pages, table: Table, options: PartOptions): boolean {
  const { title, url, invitation } = table;
  return pages.part({ title, url, invitation, ...options }, (turnPage) =>
    flowTable(pages, table, turnPage),
  );
}

function flowTable(pages: Pages, table: Table, turnPage: TurnPage): void {
  const { rows, grids: marked } = table;
  const grids = marked && gridPictures(marked.blocks, marked.space, marked.units);
  let y = pages.masthead(table.title, table.subtitle, table.url);
  const fitsIn = (size: number, below = 0): boolean => {
    let bottom = y + below;
    return rows.every(
      (row) => (bottom += heightOf(layOut(pages, row, size), size)) <= pages.bottom,
    );
  };
  const gridsHeight = grids ? heightOfGrids(pages, grids) : 0;
  const size =
    SIZES.find((it) => fitsIn(it, gridsHeight)) ??
    SIZES.find((it) => fitsIn(it)) ??
    STYLES.body.size;

  for (const row of rows) {
    const laid = layOut(pages, row, size);
    // A row is split only if it is too long to be worth moving whole.
    const height = heightOf(laid, size);
    if (y + height > pages.bottom && height < pages.area.height / 3) y = turnPage();
    let left = laid.lines;
    while (left.length > 0) {
      const room = Math.floor((pages.bottom - y - size + 0.01) / lineHeight({ size }));
      if (room > 0) y = drawRow(pages, { ...laid, lines: left.slice(0, room) }, y, size);
      left = left.slice(Math.max(0, room));
      if (left.length > 0) y = turnPage();
    }
  }
  pages.rule({ ...pages.area, y });
  if (grids) y = drawGrids(pages, grids, y, turnPage);
  drawRoomToWrite(pages, table.writingHeading, y, size);
}

function drawRoomToWrite(pages: Pages, heading: string, tableEnd: number, size: number): void {
  const top = tableEnd + WRITING.above;
  const first = top + lineHeight({ size }) + WRITING.line;
  if (first + (WRITING.fewestLines - 1) * WRITING.line > pages.bottom) return;
  pages.writeLines([heading], { x: pages.area.x + GUTTER, y: top }, { ...LOOKS.accent, size });
  for (let y = first; y <= pages.bottom - WRITING.line / 2; y += WRITING.line)
    pages.rule({ ...pages.area, y });
}

function layOut(pages: Pages, { cells, isTinted = false }: TableRow, size: number): LaidRow {
  const { width } = pages.area;
  const first = size * FIRST_COLUMN_EMS;
  const edges =
    cells.length === 3 ? [0, first, first + width * TITLE_SHARE, width] : [0, first, width];
  const lines: LaidRow['lines'] = [];
  cells.forEach((passages, column) => {
    const [x = 0, end = width] = edges.slice(column);
    const written = passages.flatMap(([passage, look]) => {
      const style = { ...LOOKS[look], size };
      const wrapped = passage ? pages.lines(passage, end - x - 2 * GUTTER, style) : [];
      return wrapped.map((text) => ({ text, x: x + GUTTER, style }));
    });
    written.forEach((line, at) => (lines[at] ??= []).push(line));
  });
  return { lines, isTinted };
}

function heightOf({ lines }: LaidRow, size: number): number {
  return lines.length * lineHeight({ size }) + size;
}

function drawRow(pages: Pages, row: LaidRow, top: number, size: number): number {
  const { lines, isTinted } = row;
  const step = lineHeight({ size });
  const height = heightOf(row, size);
  if (isTinted) pages.fill({ ...pages.area, y: top, height });
  pages.rule({ ...pages.area, y: top });
  // Column by column, so that copied or spoken text comes out in the order in which it is read.
  const placed = lines.flatMap((line, at) =>
    line.map((it) => ({ ...it, y: top + size / 2 + at * step })),
  );
  for (const { text, x, y, style } of placed.sort((a, b) => a.x - b.x))
    pages.writeLines([text], { x: pages.area.x + x, y }, style);
  return top + height;
}
