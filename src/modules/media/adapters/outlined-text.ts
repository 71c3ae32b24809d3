import type { Font } from 'fontkit';
import type { PathShape, TextShape } from '../../../shared/diagram/shapes';
import type { Drawing } from '../domain/thumbnail/frame';

let boldFont: Promise<Font> | undefined;

/** Loaded on first use, since most starts of the server render no picture. */
async function loadFont(): Promise<Font> {
  const { openSync } = await import('fontkit');
  return openSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')) as Font;
}

/** The scene with its text as paths, so that drawing it needs no font on the machine. */
export async function withOutlinedText(scene: Drawing): Promise<Drawing> {
  const font = await (boldFont ??= loadFont());
  return { ...scene, shapes: scene.shapes.map((it) => ('d' in it ? it : outline(it, font))) };
}

function outline({ text, x, y, fontSize, fill }: TextShape, font: Font): PathShape {
  const { glyphs, positions, advanceWidth } = font.layout(text.replace(/\p{Cc}/gu, ' '));
  const scale = fontSize / font.unitsPerEm;
  let pen = x - (advanceWidth * scale) / 2;
  const paths = glyphs.map(({ path }, at) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
    // A font's y runs up.
    const placed = path.transform(scale, 0, 0, -scale, pen + xOffset * scale, y - yOffset * scale);
    pen += xAdvance * scale;
    return placed.toSVG();
  });
  return { d: paths.join(''), fill };
}
