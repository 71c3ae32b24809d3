import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import sharp from 'sharp';
import { AppError } from '../../../kernel/errors';
import { asShareImage, requireFormat, shrinkImage } from '../../../platform/files/images';
import type { UploadKind } from '../../../shared/input/limits';
import { THUMBNAIL_WIDTHS } from '../../../shared/media/addresses';
import type { MediaInspector, PreparedFile } from '../domain/upload';
import { checkPdf } from './check-pdf';

const SHARE_IMAGE_WIDTH = 1280;
/** They are one family, and browsers play them only under that type. */
const SERVED_AS_MP4 = ['mp4', 'm4v', 'mov', '3gp', '3g2'];

@Injectable()
export class ContentInspector implements MediaInspector {
  async prepare(kind: UploadKind, path: string): Promise<PreparedFile> {
    const { size } = await stat(path);
    if (size === 0) throw new AppError('unsupported_file', 'The file is empty.');
    if (kind === 'thumbnail') return resize(path);
    if (kind === 'pdf') await checkPdf(path);
    const extension = kind === 'pdf' ? kind : await checkVideo(path);
    return { extension, bytes: size, open: () => createReadStream(path), variants: new Map() };
  }
}

async function checkVideo(path: string): Promise<string> {
  const format = await requireFormat(
    path,
    [...SERVED_AS_MP4, 'webm', 'mkv', 'avi', 'mts'],
    'an MP4, MOV, 3GP, MKV, AVI, MTS or WebM video',
  );
  return SERVED_AS_MP4.includes(format) ? 'mp4' : format;
}

async function resize(path: string): Promise<PreparedFile> {
  const large = await shrinkImage(path, SHARE_IMAGE_WIDTH, asShareImage);
  const variants = new Map<number, Buffer>();
  for (const width of THUMBNAIL_WIDTHS) {
    variants.set(
      width,
      await sharp(large).resize({ width, withoutEnlargement: true }).webp().toBuffer(),
    );
  }
  const bytes = [...variants.values()].reduce((sum, { length }) => sum + length, large.length);
  return { extension: 'jpg', bytes, open: () => Readable.from(large), variants };
}
