import type { Point } from '../../../../shared/diagram/document';
import { line, rectangle } from '../../../../shared/diagram/shapes';
import { PLACEHOLDER, printable } from '../../../../shared/printing/printable';
import type { Box, Canvas, TextStyle } from './canvas';
import { directionMarkOf } from './right-to-left';
import { COLOURS, lineHeight, STYLES } from './styles';
import { wrap } from './wrap';

/** Where text goes: its top left corner, and the width that it wraps at. */
export type Column = Omit<Box, 'height'>;

export interface PartOptions {
  mostPages: number;
  /** Whether some of its letters print as boxes, which its footer then explains. */
  hasBoxes: boolean;
}

/** A card, or a plan's overview. */
interface Part extends PartOptions {
  title: string;
  url: string;
  /** The words before the address, such as "Watch it move at". */
  invitation: string;
}

/** Starts the part's next page, and gives the y below its head. */
export type TurnPage = () => number;

class OutOfPages extends Error {}

const BOXES = `${PLACEHOLDER} stands for a letter that can’t be printed.`;
const CUT_SHORT = 'This is too long to print whole. The rest is at the address below.';
const CUT_SHORT_HEIGHT = 18;

// Wider than the strip that office printers leave blank.
const MARGIN = { side: 32, top: 28, bottom: 24 };
const PAGE_NUMBER_WIDTH = 80;
const QR = { side: 58, smallestModule: 1.4, gap: 14 };

/** Pages in the site's style. Any text may be given: it is made printable here. */
export class Pages {
  /** The part of the current page that lies within the margins and above the footer. */
  area: Box;

  constructor(
    readonly canvas: Canvas,
    private readonly siteName: string,
  ) {
    this.area = this.areaAbove(0);
  }

  get bottom(): number {
    return this.area.y + this.area.height;
  }

  /** Draws a part from the top of a new page. False if it ran out of pages, as its last one says. */
  part(part: Part, draw: (turnPage: TurnPage) => void): boolean {
    let count = 1;
    this.addPage(part);
    try {
      draw(() => {
        if (count === part.mostPages) throw new OutOfPages();
        count += 1;
        this.addPage(part);
        if (count === part.mostPages) this.area.height -= CUT_SHORT_HEIGHT;
        return this.runningHead(part.title);
      });
      return true;
    } catch (error) {
      if (!(error instanceof OutOfPages)) throw error;
      this.writeLines([CUT_SHORT], { x: this.area.x, y: this.bottom + 5 }, STYLES.strong);
      return false;
    }
  }

  /** The site's name, a title and a QR code at the top of the page. Gives the y below them. */
  masthead(title: string, subtitle: string, url: string): number {
    const { x, y: top } = this.area;
    const side = this.qrCode(url);
    const width = this.area.width - side - QR.gap;
    const name = oneLine(title);
    const sized = (size: number): TextStyle => ({ ...STYLES.title, size });
    const style =
      [22, 20, 18].map(sized).find((it) => this.lines(name, width, it).length <= 1) ?? sized(15);
    let y = this.write(oneLine(this.siteName), { x, y: top, width }, STYLES.brand);
    y = this.write(name, { x, y: y + 2, width }, style);
    y = this.write(subtitle, { x, y: y + 2, width }, { ...STYLES.note, size: 9 });
    return Math.max(y, top + side) + 8;
  }

  lines(text: string, width: number, style: TextStyle): string[] {
    const widthOf = (it: string): number => this.canvas.widthOf(it, style);
    const lines: string[] = [];
    for (const paragraph of printable(text).split('\n')) {
      const mark = directionMarkOf(paragraph);
      for (const it of wrap(paragraph, width, widthOf)) lines.push(mark + it);
    }
    return lines;
  }

  widthOf(text: string, style: TextStyle): number {
    return this.canvas.widthOf(printable(oneLine(text)), style);
  }

  /** Wraps and writes text, and gives the y below it. It starts no page. */
  write(text: string, column: Column, style: TextStyle): number {
    return this.writeLines(this.lines(text, column.width, style), column, style);
  }

  /** Writes lines that `lines` has already wrapped. */
  writeLines(lines: string[], { x, y }: Point, style: TextStyle): number {
    const height = lineHeight(style);
    const baseline = y + height / 2 + style.size * 0.35;
    lines.forEach((text, index) =>
      this.canvas.text(text, { x, y: baseline + index * height }, style),
    );
    return y + lines.length * height;
  }

  rule({ x, y, width }: Column, colour: string = COLOURS.rule): void {
    const d = line([
      { x, y },
      { x: x + width, y },
    ]);
    this.canvas.path({ d, stroke: colour, strokeWidth: 0.6 });
  }

  fill(box: Box, colour: string = COLOURS.tint): void {
    this.canvas.path({ d: rectangle(box, box.width, box.height), fill: colour });
  }

  /** Numbers the pages, if there are several, and gives the PDF. */
  finish(): Promise<Buffer> {
    return this.canvas.finish((page, pages) => {
      if (pages === 1) return;
      const text = `Page ${page} of ${pages}`;
      const x = this.canvas.width - MARGIN.side - this.widthOf(text, STYLES.note);
      const y = this.canvas.height - MARGIN.bottom - lineHeight(STYLES.note);
      this.writeLines([text], { x, y }, STYLES.note);
    });
  }

  /** With the link in words at its foot. */
  private addPage({ url, invitation, hasBoxes }: Part): void {
    this.canvas.addPage();
    const { x, width } = this.area;
    const words = `${hasBoxes ? BOXES : ''} ${invitation} ${url.replace(/^https?:\/\//, '')}`;
    const lines = this.lines(words, width - PAGE_NUMBER_WIDTH, STYLES.note);
    const height = lines.length * lineHeight(STYLES.note);
    const y = this.canvas.height - MARGIN.bottom - height;
    this.rule({ x, y: y - 3, width });
    this.writeLines(lines, { x, y }, STYLES.note);
    this.canvas.link({ x, y, width: width - PAGE_NUMBER_WIDTH, height }, url);
    this.area = this.areaAbove(height + 8);
  }

  /** A small title at the top of a later page. Gives the y below it. */
  private runningHead(title: string): number {
    const y = this.write(oneLine(`${this.siteName} · ${title}`), this.area, STYLES.brand) + 3;
    this.rule({ ...this.area, y });
    return y + 10;
  }

  /** In the top right corner. Gives its size, which grows with the address so that it still scans. */
  private qrCode(url: string): number {
    const rows = this.canvas.qrCode(url);
    const side = Math.max(QR.side, rows.length * QR.smallestModule);
    const { x, y, width } = this.area;
    const box = { x: x + width - side, y, width: side, height: side };
    const d = rows.map(darkRuns).join('');
    const view = { x: 0, y: 0, width: rows.length, height: rows.length };
    this.canvas.within(box, view, () => this.canvas.path({ d, fill: '#000000' }));
    this.canvas.link(box, url);
    return side;
  }

  private areaAbove(footer: number): Box {
    return {
      x: MARGIN.side,
      y: MARGIN.top,
      width: this.canvas.width - 2 * MARGIN.side,
      height: this.canvas.height - MARGIN.top - MARGIN.bottom - footer,
    };
  }
}

/** One rectangle for each run of dark modules in a QR code's row. */
function darkRuns(row: boolean[], y: number): string {
  const runs = [...row.map(Number).join('').matchAll(/1+/g)];
  return runs.map((run) => rectangle({ x: run.index, y }, run[0].length, 1)).join('');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
