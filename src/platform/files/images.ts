import { readFile, stat } from 'node:fs/promises';
import { fileTypeFromFile } from 'file-type';
import pLimit from 'p-limit';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { AppError } from '../../kernel/errors';
import { LIMITS, MB } from '../../shared/input/limits';
import { decodeHeic } from './decode-heic';
import { readStart } from './read-start';

// Each image is read once, so libvips's cache would only hold on to memory and to deleted files.
sharp.cache(false);

/** A large image can take a few hundred megabytes to read. */
const oneAtATime = pLimit(1);

const IMAGE = 'a JPEG, PNG, HEIC, WebP, GIF, AVIF or SVG image';
const SVG_START = /^\s*(?:<[?!][^]*?)?<svg[\s>]/;
const SVG_MEGABYTES = 5;
const SVG_SECONDS = 20;
// A picture that an SVG only links to would silently be missing from the result.
const LINKED_PICTURE = /<(?:image|use|feImage)\b[^<>]*?href\s*=\s*["'](?!\s*(?:data:|#))/;

/** The file's format, judged by its content. `name` says what was expected, such as "a PDF". */
export async function requireFormat(
  path: string,
  formats: readonly string[],
  name: string,
): Promise<string> {
  const format = (await fileTypeFromFile(path).catch(() => undefined))?.ext;
  if (format && formats.includes(format)) return format;
  const found = format ? ` Its content is ${format.toUpperCase()}.` : '';
  throw new AppError('unsupported_file', `This file is not ${name}.${found}`);
}

function damaged(): never {
  throw new AppError('unsupported_file', "This image is damaged and can't be read.");
}

/**
 * Checks an uploaded image and encodes it anew, no larger than `side` either way. That also drops
 * a photo's metadata, such as where it was taken, and all of an SVG but its picture.
 */
export async function shrinkImage(
  path: string,
  side: number,
  encode: (image: Sharp) => Sharp,
): Promise<Buffer> {
  const isSvg = SVG_START.test((await readStart(path, 4096)).toString());
  return oneAtATime(async () => {
    const image = await (isSvg ? openSvg(path) : openBitmap(path));
    // An SVG is drawn at the size that is asked for, however small it says it is.
    return encode(image.resize(side, side, { fit: 'inside', withoutEnlargement: !isSvg }))
      .toBuffer()
      .catch(damaged);
  });
}

async function openBitmap(path: string): Promise<Sharp> {
  const formats = ['jpg', 'png', 'apng', 'heic', 'webp', 'gif', 'avif'];
  const format = await requireFormat(path, formats, IMAGE);
  const metadata = await sharp(path, { limitInputPixels: false }).metadata().catch(damaged);
  const { width, height } = metadata;
  const size = `The image is ${width} by ${height} pixels.`;
  if (width * height > LIMITS.imageMegapixels * 1e6)
    throw new AppError('too_large', `${size} The limit is ${LIMITS.imageMegapixels} megapixels.`);
  if (width * height > LIMITS.wholeImageMegapixels * 1e6 && !isReadInStrips(metadata)) {
    throw new AppError(
      'too_large',
      `${size} The limit is ${LIMITS.wholeImageMegapixels} megapixels for the way it was saved. ` +
        'Make it smaller, or save it as a JPEG that is not progressive.',
    );
  }
  // Decoding turns it upright but leaves the turn in its Exif, which must not count twice.
  if (format === 'heic') return sharp((await decodeHeic(path, metadata)) ?? damaged());
  return sharp(path, { autoOrient: true, failOn: 'error' });
}

/** Any other image is held in memory whole, at up to 8 bytes a pixel. */
function isReadInStrips({ format, isProgressive }: Metadata): boolean {
  return (format === 'jpeg' || format === 'png') && !isProgressive;
}

async function openSvg(path: string): Promise<Sharp> {
  if ((await stat(path)).size > SVG_MEGABYTES * MB)
    throw new AppError(
      'too_large',
      `The limit for an SVG is ${SVG_MEGABYTES} MB. Save it as a PNG.`,
    );
  const content = await readFile(path);
  if (LINKED_PICTURE.test(content.toString())) {
    throw new AppError(
      'unsupported_file',
      'This SVG links to a picture in another file. Save it with its pictures embedded, or as a PNG.',
    );
  }
  // Given a path, the renderer may open files beside it. Given the content, it opens nothing.
  return sharp(content, { limitInputPixels: false }).timeout({ seconds: SVG_SECONDS });
}

/** JPEG is the one format that every link preview shows. */
export function asShareImage(image: Sharp): Sharp {
  return image.flatten({ background: 'white' }).jpeg({ quality: 85 });
}
