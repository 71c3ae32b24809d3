// The pictures of where a plan's grids go, in rows below its overview.
import type { Point } from '../../../../shared/diagram/document';
import { rectangle } from '../../../../shared/diagram/shapes';
import type { GridPicture, GridPictures } from '../../../../shared/planning/grid-pictures';
import type { Pages, TurnPage } from './pages';
import { COLOURS, lineHeight, STYLES } from './styles';

const HEADING = 'Where the grids go';
const KEY = 'A filled mark is a new cone, and a hollow one stays from the block before.';
const COLUMNS = { fewest: 4, most: 6 };
const TALLEST = 80;
const GAP = 10;
const CONE = 2.2;
const CAPTION = { size: 8, bold: true };

interface Measures {
  column: number;
  /** Points to a metre. */
  scale: number;
  head: number;
  rows: { pictures: GridPicture[]; height: number }[];
}

function measure(pages: Pages, { ground, note, pictures }: GridPictures): Measures {
  const { width } = pages.area;
  const columns = Math.max(COLUMNS.fewest, Math.min(COLUMNS.most, pictures.length));
  const column = (width + GAP) / columns - GAP;
  const scale = Math.min((column - 2 * CONE) / ground.length, TALLEST / ground.width);
  const linesOf = ({ title, size, cones }: GridPicture): number =>
    pages.lines(title, column, CAPTION).length +
    pages.lines(`${size}\n${cones}`, column, STYLES.note).length;
  const rows = Array.from({ length: Math.ceil(pictures.length / columns) }, (_, at) => {
    const inRow = pictures.slice(at * columns, (at + 1) * columns);
    const caption = Math.max(...inRow.map(linesOf)) * lineHeight(CAPTION);
    return { pictures: inRow, height: ground.width * scale + caption + 2 * GAP };
  });
  const notes = pages.lines(`${note} ${KEY}`, width, STYLES.note).length * lineHeight(STYLES.note);
  return { column, scale, rows, head: GAP + lineHeight(STYLES.heading) + notes };
}

export function heightOfGrids(pages: Pages, grids: GridPictures): number {
  const { head, rows } = measure(pages, grids);
  return rows.reduce((sum, { height }) => sum + height, head);
}

/** Gives the y below them. */
export function drawGrids(
  pages: Pages,
  grids: GridPictures,
  top: number,
  turnPage: TurnPage,
): number {
  const { column, scale, head, rows } = measure(pages, grids);
  let y = top + head + (rows[0]?.height ?? 0) > pages.bottom ? turnPage() : top + GAP;
  y = pages.write(HEADING, { ...pages.area, y }, STYLES.heading);
  y = pages.write(`${grids.note} ${KEY}`, { ...pages.area, y }, STYLES.note);
  const ground = { width: grids.ground.length * scale, height: grids.ground.width * scale };
  for (const { pictures, height } of rows) {
    if (y + height > pages.bottom) y = turnPage();
    for (const [at, picture] of pictures.entries()) {
      const x = pages.area.x + at * (column + GAP);
      const origin = { x: x + CONE, y: y + GAP };
      pages.fill({ ...origin, ...ground });
      drawPicture(pages, picture, origin, scale);
      const caption = { x, y: origin.y + ground.height + GAP / 2, width: column };
      const below = pages.write(picture.title, caption, CAPTION);
      pages.write(`${picture.size}\n${picture.cones}`, { ...caption, y: below }, STYLES.note);
    }
    y += height;
  }
  return y;
}

function drawPicture(pages: Pages, picture: GridPicture, origin: Point, scale: number): void {
  const place = ({ x, y }: Point, back = 0): Point => ({
    x: origin.x + x * scale - back,
    y: origin.y + y * scale - back,
  });
  for (const grid of picture.grids) {
    const d = rectangle(place(grid), grid.across * scale, grid.down * scale);
    pages.canvas.path({ d, fill: COLOURS.paper, stroke: COLOURS.accent, strokeWidth: 0.7 });
  }
  for (const corner of picture.corners) {
    const d = rectangle(place(corner, CONE * 0.75), CONE * 1.5, CONE * 1.5);
    const fill = corner.stays ? COLOURS.paper : COLOURS.ink;
    pages.canvas.path({ d, fill, stroke: COLOURS.ink, strokeWidth: 0.6 });
  }
}
