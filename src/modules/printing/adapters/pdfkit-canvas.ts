import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import qrcode from 'qrcode';
import type { Point } from '../../../shared/diagram/document';
import type { View } from '../../../shared/diagram/layout';
import type { Paper } from '../../../shared/printing/paper';
import type { Box, Canvas, PlacedPath, TextStyle } from '../domain/layout/canvas';
import { piecesFromTheLeft } from '../domain/layout/right-to-left';
import { COLOURS } from '../domain/layout/styles';
import { pathOperators } from './pdf-paths';
import { TYPEFACES } from './typefaces';

const PAGE_SIZES: Record<Paper, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };

const BUFFER_BYTES = 16_384;

interface PdfkitFont {
  _font: { layoutCache: object };
}

/** PDFKit makes a buffer for every operator, and a large plan has millions. This gathers them first. */
class BufferedDocument extends PDFDocument {
  private operators = '';

  override addContent(operator: string): this {
    this.operators += `${operator}\n`;
    if (this.operators.length > BUFFER_BYTES) this.writeOperators();
    return this;
  }

  /** Must be called at the end of each page. */
  writeOperators(): void {
    super.addContent(Buffer.from(this.operators, 'latin1'));
    this.operators = '';
  }
}

/**
 * Notes what goes on each page, and paints only once the number of pages is known. So each page can be
 * compressed before the next is begun, and memory holds the strokes of one page at a time.
 */
export class PdfkitCanvas implements Canvas {
  readonly width: number;
  readonly height: number;
  private readonly pdf: BufferedDocument;
  private readonly pages: (() => void)[][] = [];
  private isPainting = false;

  constructor(paper: Paper, about: { title: string; author: string }) {
    [this.width, this.height] = PAGE_SIZES[paper];
    this.pdf = new BufferedDocument({
      size: PAGE_SIZES[paper],
      margin: 0,
      autoFirstPage: false,
      // Or it would load Helvetica.
      font: '',
      pdfVersion: '1.7',
      displayTitle: true,
      info: { Title: about.title, Author: about.author, Creator: 'Drillbook' },
    });
    // PDFKit takes a font that fontkit has opened, though its types don't say so.
    for (const [name, { font }] of Object.entries(TYPEFACES))
      this.pdf.registerFont(name, font as unknown as Buffer);
  }

  addPage(): void {
    this.limitMemory();
    this.pages.push([]);
  }

  widthOf(text: string, { size, bold }: TextStyle): number {
    const typeface = bold ? TYPEFACES.bold : TYPEFACES.regular;
    let width = typeface.widths.get(text);
    if (width === undefined) {
      this.setFont({ size: 1, bold });
      width = piecesFromTheLeft(text).reduce((sum, it) => sum + this.pdf.widthOfString(it), 0);
      typeface.noteWidth(text, width);
    }
    return width * size;
  }

  text(text: string, at: Point, { size, bold, colour = COLOURS.ink }: TextStyle): void {
    this.paint(() => {
      this.setFont({ size, bold });
      const pdf = this.pdf.fillColor(colour);
      let { x } = at;
      for (const piece of piecesFromTheLeft(text)) {
        pdf.text(piece, x, at.y, { lineBreak: false, baseline: 'alphabetic' });
        x = pdf.x;
      }
    });
  }

  path(shape: PlacedPath): void {
    this.paint(() => {
      const { fillOpacity } = shape;
      if (fillOpacity !== undefined) this.pdf.save().fillOpacity(fillOpacity);
      this.pdf.addContent(pathOperators(shape));
      if (fillOpacity !== undefined) this.pdf.restore();
    });
  }

  within(box: Box, view: View, draw: () => void): void {
    this.paint(() => {
      this.pdf.save().rect(box.x, box.y, box.width, box.height).clip();
      this.pdf.translate(box.x, box.y).scale(box.width / view.width);
      this.pdf.translate(-view.x, -view.y);
      draw();
      this.pdf.restore();
    });
  }

  link({ x, y, width, height }: Box, url: string): void {
    this.paint(() => this.pdf.link(x, y, width, height, url));
  }

  qrCode(text: string): boolean[][] {
    const { size, data } = qrcode.create(text, { errorCorrectionLevel: 'M' }).modules;
    return Array.from({ length: size }, (_, row) =>
      Array.from(data.subarray(row * size, (row + 1) * size), Boolean),
    );
  }

  finish(lastTouch: (page: number, pages: number) => void): Promise<Buffer> {
    this.isPainting = true;
    this.pages.forEach((strokes, index) => {
      this.limitMemory();
      this.pdf.addPage().lineCap('round').lineJoin('round');
      for (const stroke of strokes.splice(0)) stroke();
      lastTouch(index + 1, this.pages.length);
      this.pdf.writeOperators();
    });
    this.pdf.end();
    return buffer(this.pdf);
  }

  private setFont({ size, bold }: TextStyle): void {
    const name = bold ? 'bold' : 'regular';
    const { _font: font } = this.pdf.font(name, size) as unknown as PdfkitFont;
    font.layoutCache = TYPEFACES[name].words;
  }

  private limitMemory(): void {
    for (const typeface of Object.values(TYPEFACES)) typeface.forgetWordsIfMany();
  }

  private paint(stroke: () => void): void {
    if (this.isPainting) stroke();
    else this.pages.at(-1)?.push(stroke);
  }
}
