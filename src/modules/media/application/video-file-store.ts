import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { FileStorage } from '../../../kernel/file-storage';
import { MEDIA_PREFIX, THUMBNAIL_WIDTHS, thumbnailVariant } from '../../../shared/media/addresses';
import { VideoFileRecords } from '../domain/conversion-records';
import { MediaInspector } from '../domain/upload';
import type { VideoFiles } from '../domain/video';

/** Longer than any conversion, and than anybody goes on watching a clip that was replaced. */
const KEPT_UNUSED = DAY;

/** Stores the clips and posters that are made from videos, and deletes those that are out of use. */
@Injectable()
export class VideoFileStore {
  constructor(
    private readonly records: VideoFileRecords,
    private readonly inspector: MediaInspector,
    private readonly storage: FileStorage,
    private readonly clock: Clock,
  ) {}

  async addClip(video: string, bytes: number, read: () => Readable): Promise<string> {
    const key = `${MEDIA_PREFIX}clip/${randomUUID()}.mp4`;
    await this.add(video, key, bytes, read);
    return key;
  }

  async addPoster(video: string, framePath: string): Promise<string> {
    const key = `${MEDIA_PREFIX}poster/${randomUUID()}.jpg`;
    const { bytes, open, variants } = await this.inspector.prepare('thumbnail', framePath);
    // As for a thumbnail, the first file's size includes its smaller copies.
    await this.add(video, key, bytes, open);
    for (const [width, content] of variants)
      await this.add(video, thumbnailVariant(key, width), 0, () => Readable.from(content));
    return key;
  }

  useOnly(video: string, { full, small, untrimmed, poster, preview }: VideoFiles): Promise<void> {
    const clips = [full, small, untrimmed, ...(preview ? [preview.full, preview.small] : [])];
    const posters = [poster, ...THUMBNAIL_WIDTHS.map((width) => thumbnailVariant(poster, width))];
    return this.records.useOnly(
      video,
      [...clips.map(({ key }) => key), ...posters],
      this.clock.now(),
    );
  }

  async clearUnused(): Promise<void> {
    for (const key of await this.records.unused(after(this.clock.now(), -KEPT_UNUSED))) {
      await this.storage.delete(key);
      await this.records.remove(key);
    }
  }

  private async add(
    video: string,
    key: string,
    bytes: number,
    read: () => Readable,
  ): Promise<void> {
    // The record comes first, so that whatever a crash leaves behind is found and cleared.
    await this.records.add(video, { key, bytes }, this.clock.now());
    await this.storage.put(key, read());
  }
}
