import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { FileStorage } from '../../kernel/file-storage';
import { THUMBNAIL_WIDTHS, thumbnailVariant } from '../../shared/media';

/** The hero image at the widths of a thumbnail's copies. Each is made when it is first asked for. */
@Injectable()
export class HeroCopies {
  private readonly made = new LRUCache<string, Buffer, { hero: string; width: number }>({
    max: THUMBNAIL_WIDTHS.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { hero, width } }) =>
      sharp(await buffer(await this.storage.read(hero)))
        .resize({ width, withoutEnlargement: true })
        .webp()
        .toBuffer(),
  });

  constructor(private readonly storage: FileStorage) {}

  /** The WebP at this address, if it is that of a copy of this image. */
  async find(hero: string, key: string): Promise<Buffer | undefined> {
    const width = THUMBNAIL_WIDTHS.find((it) => thumbnailVariant(hero, it) === key);
    if (!width) return undefined;
    if (!this.made.has(key) && (await this.storage.size(hero)) === null) return undefined;
    return this.made.fetch(key, { context: { hero, width } });
  }
}
