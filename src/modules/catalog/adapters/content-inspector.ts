import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { fileTypeFromFile } from 'file-type';
import sharp from 'sharp';
import { AppError } from '../../../kernel/errors';
import { LIMITS, type UploadKind } from '../../../shared/limits';
import { THUMBNAIL_WIDTHS } from '../../../shared/media';
import type { MediaInspector, PreparedFile } from '../domain/upload';

const ACCEPTED: Record<UploadKind, { formats: string[]; name: string }> = {
  pdf: { formats: ['pdf'], name: 'a PDF' },
  video: { formats: ['mp4', 'm4v', 'mov', 'webm'], name: 'an MP4, MOV or WebM video' },
  thumbnail: {
    formats: ['jpg', 'png', 'apng', 'webp', 'gif', 'avif'],
    name: 'a JPEG, PNG, WebP, GIF or AVIF image',
  },
};

const SHARE_IMAGE_WIDTH = 1280;

// Each image is read once, so libvips's cache would only hold on to memory and to deleted files.
sharp.cache(false);

@Injectable()
export class ContentInspector implements MediaInspector {
  async prepare(kind: UploadKind, path: string): Promise<PreparedFile> {
    const { size } = await stat(path);
    if (size === 0) throw new AppError('unsupported_file', 'The file is empty.');
    const format = (await fileTypeFromFile(path).catch(() => undefined))?.ext;
    const { formats, name } = ACCEPTED[kind];
    if (!format || !formats.includes(format)) {
      const found = format ? ` Its content is ${format.toUpperCase()}.` : '';
      throw new AppError('unsupported_file', `This file is not ${name}.${found}`);
    }
    if (kind === 'thumbnail') return resize(path);
    if (kind === 'pdf' && !(await isWholePdf(path))) {
      throw new AppError('unsupported_file', 'This file is not a whole PDF: its end is missing.');
    }
    // Browsers play what is in these containers only when it is served as MP4.
    const extension = format === 'mov' || format === 'm4v' ? 'mp4' : format;
    return { extension, bytes: size, open: () => createReadStream(path), variants: new Map() };
  }
}

/** A whole PDF has an end marker after its last object. One made for the web has an early one too. */
async function isWholePdf(path: string): Promise<boolean> {
  let ended = false;
  let overlap = '';
  for await (const chunk of createReadStream(path, 'latin1')) {
    const text = overlap + String(chunk);
    const [lastEnd, lastObject] = [text.lastIndexOf('%%EOF'), text.lastIndexOf('endobj')];
    if (lastEnd !== lastObject) ended = lastEnd > lastObject;
    overlap = text.slice(-5);
  }
  return ended;
}

/** Encoding anew also drops the photo's metadata, such as where it was taken. */
async function resize(path: string): Promise<PreparedFile> {
  const damaged = (): never => {
    throw new AppError('unsupported_file', "This image is damaged and can't be read.");
  };
  const { width, height } = await sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(damaged);
  if (width * height > LIMITS.imageMegapixels * 1e6) {
    throw new AppError(
      'too_large',
      `The image is ${width} by ${height} pixels. The limit is ${LIMITS.imageMegapixels} megapixels.`,
    );
  }
  const fitted = (side: number): sharp.ResizeOptions => ({
    width: side,
    height: side,
    fit: 'inside',
    withoutEnlargement: true,
  });
  const large = await sharp(path, { autoOrient: true, failOn: 'error' })
    .resize(fitted(SHARE_IMAGE_WIDTH))
    .flatten({ background: 'white' })
    .jpeg({ quality: 88 })
    .toBuffer()
    .catch(damaged);
  const variants = new Map<number, Buffer>();
  for (const variantWidth of THUMBNAIL_WIDTHS) {
    const smaller = sharp(large).resize({ width: variantWidth, withoutEnlargement: true });
    variants.set(variantWidth, await smaller.webp().toBuffer());
  }
  return { extension: 'jpg', bytes: large.length, open: () => Readable.from(large), variants };
}
