import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { FileStorage } from '../../../kernel/file-storage';
import { hourly, Jobs } from '../../../kernel/jobs';
import { THUMBNAIL_WIDTHS, thumbnailVariant } from '../../../shared/media/addresses';
import { UploadRecords } from '../domain/upload';
import { MediaUses } from './media-uses';
import { VideoFileStore } from './video-file-store';

/** Long enough for an editor that was left open over a weekend. */
const KEPT_UNUSED = 3 * DAY;

/** Deletes the uploads that nothing uses. */
@Injectable()
export class UploadSweep implements OnModuleInit {
  constructor(
    private readonly records: UploadRecords,
    private readonly uses: MediaUses,
    private readonly videoFiles: VideoFileStore,
    private readonly storage: FileStorage,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    // Queued jobs are stored under this name, so it must not change.
    this.jobs.repeat('catalog.clear-uploads', hourly, () => this.clearUnused());
  }

  private async clearUnused(): Promise<void> {
    const unused = await this.uses.withUploadsInUse((inUse) =>
      this.records.discardUnused(after(this.clock.now(), -KEPT_UNUSED), inUse),
    );
    for (const { key, kind } of unused) {
      const variants =
        kind === 'thumbnail' ? THUMBNAIL_WIDTHS.map((width) => thumbnailVariant(key, width)) : [];
      for (const file of [key, ...variants]) await this.storage.delete(file);
      await this.records.remove(key);
    }
    await this.videoFiles.clearUnused();
  }
}
