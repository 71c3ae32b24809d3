import { Injectable } from '@nestjs/common';
import sharp from 'sharp';
import type { Diagram } from '../../../shared/diagram/document';
import { toSvg } from '../../../shared/diagram/svg';
import type { PicturePainter } from '../domain/picture';
import { floodlitLineUp } from '../domain/thumbnail/floodlit-line-up';
import { type Drawing, FRAME } from '../domain/thumbnail/frame';
import { wholePattern } from '../domain/thumbnail/whole-pattern';
import { withOutlinedText } from './outlined-text';

const WIDTH = 1280;

function drawingOf(diagram: Diagram, isPro: boolean): Drawing {
  return { view: FRAME, shapes: isPro ? floodlitLineUp(diagram) : wholePattern(diagram) };
}

@Injectable()
export class SharpPainter implements PicturePainter {
  svg(diagram: Diagram, isPro: boolean): string {
    return toSvg(drawingOf(diagram, isPro), WIDTH);
  }

  async png(diagram: Diagram, isPro: boolean): Promise<Buffer> {
    const svg = toSvg(await withOutlinedText(drawingOf(diagram, isPro)), WIDTH);
    return sharp(Buffer.from(svg)).png({ palette: true, effort: 1 }).toBuffer();
  }
}
