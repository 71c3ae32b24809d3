// Fits a card on one page: the panels in a grid, some sections beside them where the grid leaves
// room, and the rest in two columns below. Of the layouts that fit, the most legible wins.
import type { Diagram } from '../../../../shared/diagram/document';
import { layoutOf } from '../../../../shared/diagram/layout';
import type { Column, Pages } from '../layout/pages';
import type { Card, Section } from './card';
import { drawKey, keySize } from './key';
import { drawPanelRow, type Grid, PANEL_GAP, panelCount, panelRows, panelWidth } from './panels';
import { viewOf } from './picture';
import { columnsAt, drawRows, heightOfRows, type Row, sectionRows } from './rows';

/** Above 10 points, larger pictures help more than larger text. */
const TEXT_SIZES = [
  { size: 11, worth: 1.03 },
  { size: 10.5, worth: 1.02 },
  { size: 10, worth: 1 },
  { size: 9.5, worth: 0.95 },
  { size: 9, worth: 0.84 },
];
/** Points for each picture unit. A diagram is about 1,000 units across. */
const SCALES = { smallest: 0.11, largest: 0.4, step: 0.005 };
/** Text beside the panels is nearly as wide as a column below them: about 50 letters to a line. */
const NARROWEST = { panel: 96, panelBesideText: 135, side: 230 };
const SIDE_GAP = 14;
const BELOW_KEY = 8;
/** More than any page holds, so that a long drill is not measured in vain. */
const MOST_CHARACTERS = 8000;
/** The sections that read well apart from the others. */
const BESIDE = [
  [],
  ['Setup'],
  ['Setup', 'Steps'],
  ['About', 'Objectives', 'Setup'],
  ['Setup', 'Make it easier', 'Make it harder'],
];
/** A layout's score is multiplied by this, by where its text breaks into the second column. */
const BREAK_WORTH = { section: 1, item: 0.93, line: 0.87, tied: 0 };

interface Layout {
  worth: number;
  draw: () => void;
}

interface Body {
  diagram: Diagram;
  key: ReturnType<typeof keySize>;
  sections: Section[];
}

type RowsOf = (sections: Section[], width: number) => Row[];

/** Draws the card's body from `top` down, if it fits. */
export function drawOnOnePage(pages: Pages, card: Card, top: number): boolean {
  if (card.sections.flatMap(({ items }) => items).join('').length > MOST_CHARACTERS) return false;
  const { diagram, sections } = card;
  let best: Layout | undefined;
  const consider = (layout: Layout | null, factor: number): void => {
    const worth = (layout?.worth ?? 0) * factor;
    if (layout && worth > (best?.worth ?? 0)) best = { ...layout, worth };
  };
  for (const { size, worth } of TEXT_SIZES) {
    const rowsOf = rememberedRows(pages, size);
    if (!diagram) {
      consider(twoColumns(pages, rowsOf, sections, top), worth);
      continue;
    }
    const body = { diagram, key: keySize(pages, diagram), sections };
    for (const { grid, scale } of grids(pages.area.width, diagram, size)) {
      const atMost = worth * pictureWorth(scale * layoutOf(diagram.pitch).radius);
      const picturesEnd = top + Math.ceil(panelCount(diagram) / grid.columns) * grid.pictureHeight;
      if (atMost <= (best?.worth ?? 0) || picturesEnd > pages.bottom) continue;
      for (const layout of layoutsAround(pages, rowsOf, body, grid, top)) {
        consider(layout, atMost);
      }
    }
  }
  best?.draw();
  return best !== undefined;
}

/** The ways to place the text around one grid of panels. */
function* layoutsAround(
  pages: Pages,
  rowsOf: RowsOf,
  { diagram, key, sections }: Body,
  grid: Grid,
  top: number,
): Generator<Layout> {
  const rows = panelRows(pages, diagram, grid);
  const gridEnd = rows.reduce((y, row) => y + row.height, top);
  const side = sideOf(pages, diagram, grid, top, gridEnd - (rows.at(-1)?.height ?? 0));
  for (const headings of side ? BESIDE : [[]]) {
    const beside = sections.filter(({ heading }) => headings.includes(heading));
    const rest = sections.filter((section) => !beside.includes(section));
    // Wrapping text to each width beside the panels is the costly part, so hopeless layouts end here.
    if (!twoColumns(pages, rowsOf, rest, gridEnd + key.height + BELOW_KEY)) continue;
    const sideRows = side ? rowsOf(beside, side.width) : [];
    const sideEnd = side ? side.y + heightOfRows(sideRows) : 0;
    const passesSide = side && pages.area.x + key.width > side.x;
    const keyTop = Math.max(gridEnd, passesSide ? sideEnd + 2 : 0);
    const textTop = Math.max(keyTop + key.height, sideEnd) + BELOW_KEY;
    const text = twoColumns(pages, rowsOf, rest, textTop);
    if (!text) continue;
    // A hole beside the panels looks like a mistake, and so does one below them.
    const emptyCells = rows.length * grid.columns - panelCount(diagram);
    const hole = side
      ? Math.abs(gridEnd + key.height - sideEnd) * side.width
      : emptyCells * grid.width * (rows.at(-1)?.height ?? 0);
    yield {
      worth: text.worth * (1 - hole / 600_000),
      draw: () => {
        let y = top;
        for (const row of rows) {
          drawPanelRow(pages, diagram, grid, row, { x: pages.area.x, y });
          y += row.height;
        }
        drawKey(pages, diagram, keyTop);
        if (side) drawRows(pages, sideRows, side);
        text.draw();
      },
    };
  }
}

/** Scores a picture by a player's radius in points. Extra size helps a small picture the most. */
function pictureWorth(radius: number): number {
  return 1 - Math.exp(-(radius - 1.8) / 2.7);
}

/** Each number of columns at each scale, filling the page's width or leaving room beside it. */
function* grids(
  pageWidth: number,
  diagram: Diagram,
  size: number,
): Generator<{ grid: Grid; scale: number }> {
  const view = viewOf(diagram);
  const count = panelCount(diagram);
  const caption = { size: Math.max(8.5, size - 1) };
  for (let columns = 1; columns <= count; columns += 1) {
    const full = panelWidth(pageWidth, columns);
    if (full < NARROWEST.panel) return;
    const widest = panelWidth(pageWidth - NARROWEST.side - SIDE_GAP, columns);
    const largest = Math.min(SCALES.largest, full / view.width);
    for (let scale = largest; scale >= SCALES.smallest; scale -= SCALES.step) {
      const grid = { columns, width: full, pictureHeight: view.height * scale, caption };
      yield { grid, scale };
      const width = Math.max(view.width * scale, NARROWEST.panelBesideText);
      if (count % columns === 0 && width <= widest) yield { grid: { ...grid, width }, scale };
    }
  }
}

/** The room to the right of the whole grid, or else of its last row. */
function sideOf(
  { area }: Pages,
  diagram: Diagram,
  { columns, width }: Grid,
  top: number,
  lastRowTop: number,
): Column | null {
  const inLastRow = panelCount(diagram) % columns;
  const taken = (inLastRow || columns) * (width + PANEL_GAP.across);
  const x = area.x + taken + (inLastRow ? 0 : SIDE_GAP - PANEL_GAP.across);
  const side = { x, y: inLastRow ? lastRowTop : top, width: area.x + area.width - x };
  return side.width >= NARROWEST.side - 0.01 ? side : null;
}

/** Divided at the best place that fits: between sections if possible, and evenly. */
function twoColumns(pages: Pages, rowsOf: RowsOf, sections: Section[], y: number): Layout | null {
  const [left, right] = columnsAt(pages, y);
  const rows = rowsOf(sections, left.width);
  const [room, total] = [pages.bottom - y, heightOfRows(rows)];
  let best = { worth: 0, at: 0 };
  let first = -(rows[0]?.above ?? 0);
  for (let at = 0; at <= rows.length && first <= room; at += 1) {
    const { above = 0, height = 0, begins = 'section' } = rows[at] ?? {};
    const second = total - first - above;
    const worth = BREAK_WORTH[begins] * (1 - Math.abs(first - second) / 8000);
    const isPossible = second <= room && (at > 0 || rows.length === 0);
    if (isPossible && worth > best.worth) best = { worth, at };
    first += above + height;
  }
  if (best.worth === 0) return null;
  return {
    worth: best.worth,
    draw: () => {
      drawRows(pages, rows.slice(0, best.at), left);
      drawRows(pages, rows.slice(best.at), right);
    },
  };
}

function rememberedRows(pages: Pages, size: number): RowsOf {
  const byWidth = new Map<number, Map<Section, Row[]>>();
  return (sections, width) => {
    const known = byWidth.get(width) ?? new Map<Section, Row[]>();
    byWidth.set(width, known);
    const all: Row[] = [];
    for (const section of sections) {
      const rows = known.get(section) ?? sectionRows(pages, section, width, size);
      known.set(section, rows);
      all.push(...rows);
    }
    return all;
  };
}
