// A table that always takes one page, such as a season.
import type { TextStyle } from './canvas';
import type { Pages } from './pages';
import { lineHeight } from './styles';
import { LOOKS } from './table';

interface SheetColumn {
  title: string;
  look: keyof typeof LOOKS;
  /** The most of the page's width that it may take. The last column takes what is left. */
  share?: number;
}

export interface SheetRow {
  cells: string[];
  /** Of the group of rows that this one starts. A crowded page shades the groups instead. */
  heading?: string;
}

export interface Sheet {
  title: string;
  subtitle: string;
  url: string;
  /** The words before the address. */
  invitation: string;
  columns: SheetColumn[];
  rows: SheetRow[];
  /** Below the rows. */
  note: string;
}

/** One row as it is drawn. */
interface Band {
  cells: { lines: string[]; x: number; style: TextStyle }[];
  isTinted: boolean;
}

interface Fit {
  size: number;
  hasHeadings: boolean;
  mostLines: number;
}

const SMALLEST = 6;
/** The first that fits is used. Lines are cut only when the smallest text is not enough. */
const FITS: Fit[] = [
  ...[11, 10, 9, 8.5, 8].map((size) => ({ size, hasHeadings: true, mostLines: Infinity })),
  ...[8, 7.5, 7, 6.5, SMALLEST].map((size) => ({ size, hasHeadings: false, mostLines: Infinity })),
  ...[4, 3, 2].map((mostLines) => ({ size: SMALLEST, hasHeadings: false, mostLines })),
];
const TIGHTEST: Fit = { size: SMALLEST, hasHeadings: false, mostLines: 1 };
/** In ems. */
const PADDING = { least: 0.4, most: 1.2, side: 0.5 };

export function textOfSheet({ title, subtitle, rows, note }: Sheet): string {
  return [title, subtitle, note, ...rows.flatMap((it) => [it.heading, ...it.cells])].join('\n');
}

/** Adds the sheet on a page of its own. False if some of its text had to be cut. */
export function drawSheet(pages: Pages, sheet: Sheet, hasBoxes: boolean): boolean {
  const { title, subtitle, url, invitation } = sheet;
  let isWhole = true;
  const isOnPage = pages.part({ title, url, invitation, hasBoxes, mostPages: 1 }, (turnPage) => {
    let y = pages.masthead(title, subtitle, url);
    const roomLeftBy = (bands: Band[], size: number): number =>
      bands.reduce((room, band) => room - heightOf(band, size), pages.bottom - y);
    const fit =
      FITS.find((it) => {
        const bands = layOut(pages, sheet, it);
        return roomLeftBy(bands, it.size) >= bands.length * PADDING.least * it.size;
      }) ?? TIGHTEST;
    const { size } = fit;
    const bands = layOut(pages, sheet, fit);
    const padding = Math.max(
      0,
      Math.min(PADDING.most * size, roomLeftBy(bands, size) / bands.length),
    );
    isWhole = fit.mostLines === Infinity;
    for (const band of bands) {
      const height = heightOf(band, size) + padding;
      if (y + height > pages.bottom + 0.01) turnPage();
      if (band.isTinted) pages.fill({ ...pages.area, y, height });
      pages.rule({ ...pages.area, y });
      for (const { lines, x, style } of band.cells)
        pages.writeLines(lines, { x, y: y + padding / 2 }, style);
      y += height;
    }
  });
  return isOnPage && isWhole;
}

function heightOf({ cells }: Band, size: number): number {
  return Math.max(...cells.map(({ lines }) => lines.length)) * lineHeight({ size });
}

function layOut(pages: Pages, sheet: Sheet, { size, hasHeadings, mostLines }: Fit): Band[] {
  const { columns, rows, note } = sheet;
  const side = PADDING.side * size;
  const edges = edgesOf(pages, sheet, size);
  const band = (texts: string[], isTinted: boolean, look?: SheetColumn['look']): Band => ({
    isTinted,
    cells: texts.map((text, at) => {
      const style = { ...LOOKS[look ?? columns[at]?.look ?? 'plain'], size };
      const start = edges[at] ?? 0;
      const end = (at < texts.length - 1 && edges[at + 1]) || pages.area.width;
      const lines = cut(pages.lines(text, end - start - 2 * side, style), mostLines);
      return { lines, x: pages.area.x + start + side, style };
    }),
  });

  let groups = 0;
  return [
    band(
      columns.map(({ title }) => title),
      false,
      'quiet',
    ),
    ...rows.flatMap(({ cells, heading }) => {
      if (heading) groups += 1;
      const row = band(cells, !hasHeadings && groups % 2 === 1);
      return heading && hasHeadings ? [band([heading], true, 'accent'), row] : row;
    }),
    band([note], false, 'quiet'),
  ];
}

/** Where each column starts. Each is as wide as its widest text, within its share. */
function edgesOf(pages: Pages, { columns, rows }: Sheet, size: number): number[] {
  let edge = 0;
  return columns.map(({ title, look, share = 1 }, at) => {
    const texts = [title, ...rows.flatMap(({ cells }) => cells[at]?.split('\n') ?? [])];
    const widest = Math.max(...texts.map((it) => pages.widthOf(it, { ...LOOKS[look], size })));
    const start = edge;
    edge += Math.min(share * pages.area.width, widest + 2 * PADDING.side * size + 2);
    return start;
  });
}

function cut(lines: string[], most: number): string[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), (lines[most - 1] ?? '').replace(/.{0,2}$/u, '…')];
}
