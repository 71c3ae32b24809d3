import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { FileStorage } from '../../kernel/file-storage';
import { APP_ICONS, type AppIcon, appIconUrl } from '../../shared/site/app-icons';
import { THUMBNAIL_WIDTHS, thumbnailVariant } from '../../shared/media/addresses';
import { drawAppIcon } from './draw-app-icon';

type Maker = (image: Buffer) => Promise<Buffer>;

/** The images that are made from a logo, which is a PNG, or from a photo, by their addresses. */
export function copiesOf(image: string): Map<string, Maker> {
  if (image.endsWith('.png')) {
    const icons = Object.keys(APP_ICONS) as AppIcon[];
    return new Map(icons.map((it) => [appIconUrl(it, image), (logo) => drawAppIcon(logo, it)]));
  }
  return new Map(
    THUMBNAIL_WIDTHS.map((width) => [
      thumbnailVariant(image, width),
      (photo) => sharp(photo).resize({ width, withoutEnlargement: true }).webp().toBuffer(),
    ]),
  );
}

/** Home-screen icons and smaller photos. Each is made when it is first asked for. */
@Injectable()
export class BrandCopies {
  private readonly made = new LRUCache<string, Buffer, { image: string; make: Maker }>({
    // The copies of the hero image, of the coach's photo and of the logo.
    max: 2 * THUMBNAIL_WIDTHS.length + Object.keys(APP_ICONS).length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { image, make } }) =>
      make(await buffer(await this.storage.read(image))),
  });

  constructor(private readonly storage: FileStorage) {}

  /** What is at this address, if it is that of a copy of this image. */
  async find(image: string, key: string): Promise<Buffer | undefined> {
    const make = copiesOf(image).get(key);
    if (!make) return undefined;
    if (!this.made.has(key) && (await this.storage.size(image)) === null) return undefined;
    return this.made.fetch(key, { context: { image, make } });
  }
}
