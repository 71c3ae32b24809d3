import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { VERSION } from '../../../platform/package-root';
import type { Point } from '../../../shared/diagram/document';
import type { View } from '../../../shared/diagram/layout';
import type { PathShape } from '../../../shared/diagram/shapes';
import type { Paper } from '../../../shared/paper';
import type { Box, Canvas, Printer, TextStyle } from '../domain/print/canvas';
import { COLOURS } from '../domain/print/styles';

/** src/shared/printable.ts lists what these can print. */
export const FONT_FILES = {
  regular: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
};

const PAGE_SIZES: Record<Paper, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };

@Injectable()
export class PdfkitPrinter implements Printer {
  readonly release = VERSION;

  async open(paper: Paper, about: { title: string; author: string }): Promise<Canvas> {
    // Loaded here, so that a site pays for them only once it prints.
    const [{ default: PDFDocument }, { default: qrcode }] = await Promise.all([
      import('pdfkit'),
      import('qrcode'),
    ]);
    const pdf = new PDFDocument({
      size: PAGE_SIZES[paper],
      margin: 0,
      autoFirstPage: false,
      bufferPages: true,
      // It would keep every word's glyphs, which for the longest drills is most of a gigabyte.
      fontLayoutCache: false,
      pdfVersion: '1.7',
      displayTitle: true,
      info: { Title: about.title, Author: about.author, Creator: 'Drillbook' },
    });
    for (const [name, file] of Object.entries(FONT_FILES)) {
      pdf.registerFont(name, require.resolve(file));
    }
    return new PdfkitCanvas(pdf, ...PAGE_SIZES[paper], (text) => {
      const { size, data } = qrcode.create(text, { errorCorrectionLevel: 'M' }).modules;
      return Array.from({ length: size }, (_, row) =>
        Array.from(data.subarray(row * size, (row + 1) * size), Boolean),
      );
    });
  }
}

class PdfkitCanvas implements Canvas {
  /** At size 1. Trying layouts asks for the same words many times. */
  private readonly widths = { regular: new Map<string, number>(), bold: new Map<string, number>() };

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    readonly width: number,
    readonly height: number,
    readonly qrCode: Canvas['qrCode'],
  ) {}

  addPage(): void {
    this.pdf.addPage().lineCap('round').lineJoin('round');
  }

  widthOf(text: string, { size, bold }: TextStyle): number {
    const font = bold ? 'bold' : 'regular';
    let width = this.widths[font].get(text);
    if (width === undefined) {
      width = this.pdf.font(font, 1).widthOfString(text);
      this.widths[font].set(text, width);
    }
    return width * size;
  }

  text(text: string, { x, y }: Point, { size, bold, colour = COLOURS.ink }: TextStyle): void {
    this.pdf
      .font(bold ? 'bold' : 'regular', size)
      .fillColor(colour)
      .text(text, x, y, { lineBreak: false, baseline: 'alphabetic' });
  }

  path({ d, fill, fillOpacity, stroke, strokeWidth = 1, strokeDasharray }: PathShape): void {
    const { pdf } = this;
    pdf.save();
    if (fill) pdf.fillColor(fill, fillOpacity);
    if (stroke) pdf.strokeColor(stroke).lineWidth(strokeWidth);
    const [on, space] = strokeDasharray?.split(' ').map(Number) ?? [];
    if (on) pdf.dash(on, { space });
    pdf.path(d);
    if (fill && stroke) pdf.fillAndStroke();
    else if (fill) pdf.fill();
    else pdf.stroke();
    pdf.restore();
  }

  within(box: Box, view: View, draw: () => void): void {
    this.pdf.save().rect(box.x, box.y, box.width, box.height).clip();
    this.pdf.translate(box.x, box.y).scale(box.width / view.width);
    this.pdf.translate(-view.x, -view.y);
    draw();
    this.pdf.restore();
  }

  link({ x, y, width, height }: Box, url: string): void {
    this.pdf.link(x, y, width, height, url);
  }

  finish(lastTouch: (page: number, pages: number) => void): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    for (let index = 0; index < count; index += 1) {
      this.pdf.switchToPage(index);
      lastTouch(index + 1, count);
    }
    this.pdf.end();
    return buffer(this.pdf);
  }
}
