import { fileTypeFromFile } from 'file-type';
import sharp, { type Sharp } from 'sharp';
import { AppError } from '../../kernel/errors';
import { LIMITS } from '../../shared/limits';

// Each image is read once, so libvips's cache would only hold on to memory and to deleted files.
sharp.cache(false);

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
 * a photo's metadata, such as where it was taken.
 */
export async function shrinkImage(
  path: string,
  side: number,
  encode: (image: Sharp) => Sharp,
): Promise<Buffer> {
  await requireFormat(
    path,
    ['jpg', 'png', 'apng', 'webp', 'gif', 'avif'],
    'a JPEG, PNG, WebP, GIF or AVIF image',
  );
  const { width, height } = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(damaged);
  if (width * height > LIMITS.imageMegapixels * 1e6) {
    throw new AppError(
      'too_large',
      `The image is ${width} by ${height} pixels. The limit is ${LIMITS.imageMegapixels} megapixels.`,
    );
  }
  const image = sharp(path, { autoOrient: true, failOn: 'error' });
  return encode(image.resize(side, side, { fit: 'inside', withoutEnlargement: true }))
    .toBuffer()
    .catch(damaged);
}

/** JPEG is the one format that every link preview shows. */
export function asShareImage(image: Sharp): Sharp {
  return image.flatten({ background: 'white' }).jpeg({ quality: 85 });
}
