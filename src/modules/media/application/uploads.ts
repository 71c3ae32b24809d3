import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError, nothingHere } from '../../../kernel/errors';
import { FileStorage } from '../../../kernel/file-storage';
import type { Viewer } from '../../../kernel/viewer';
import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import { MEDIA_PREFIX, originalKey, thumbnailVariant } from '../../../shared/media/addresses';
import { type AsUploaded, examineUpload } from '../domain/as-uploaded';
import { type Audience, audienceOf } from '../domain/policy';
import { MediaInspector, type Upload, UploadRecords } from '../domain/upload';
import { MediaUses } from './media-uses';
import { Videos } from './videos';

@Injectable()
export class Uploads {
  constructor(
    private readonly records: UploadRecords,
    private readonly inspector: MediaInspector,
    private readonly uses: MediaUses,
    private readonly videos: Videos,
    private readonly storage: FileStorage,
    private readonly clock: Clock,
  ) {}

  /** A video that `isClean` is known to play everywhere and to hold no metadata. */
  async store(
    kind: UploadKind,
    file: { path: string; name: string },
    options: { isClean?: boolean } = {},
  ): Promise<Upload> {
    const { extension, bytes, open, variants } = await this.inspector.prepare(kind, file.path);
    const upload = {
      key: `${MEDIA_PREFIX}${kind}/${randomUUID()}.${extension}`,
      kind,
      fileName: file.name,
      bytes,
    };
    // The record comes first, so that whatever a crash leaves behind is found and cleared.
    await this.records.add(upload, this.clock.now());
    await this.storage.put(upload.key, open());
    for (const [width, content] of variants) {
      await this.storage.put(thumbnailVariant(upload.key, width), Readable.from(content));
    }
    if (kind === 'video') await this.videos.add(upload.key, options);
    return upload;
  }

  /** Throws what `store` would, and keeps nothing. */
  async check(kind: UploadKind, path: string): Promise<void> {
    await this.inspector.prepare(kind, path);
  }

  async examineVideo(key: string): Promise<AsUploaded> {
    const size = (await this.storage.size(key)) ?? 0;
    return examineUpload(key, size, async (range) => buffer(await this.storage.read(key, range)));
  }

  storedBytes(): Promise<number> {
    return this.records.storedBytes();
  }

  find(key: string): Promise<Upload | null> {
    return this.records.byKey(key);
  }

  async byKeys(keys: string[]): Promise<Map<string, Upload>> {
    return new Map((await this.records.byKeys(keys)).map((upload) => [upload.key, upload]));
  }

  async get(key: string): Promise<Upload> {
    const upload = await this.find(key);
    if (!upload) throw new AppError('not_found', 'There is no such upload.');
    return upload;
  }

  /** Throws `not_found` unless the viewer may fetch the file. A key names its file's kind. */
  async audienceOf(key: string, viewer: Viewer): Promise<Audience> {
    const original = originalKey(key);
    const kind = UPLOAD_KINDS.find((it) => key.startsWith(`${MEDIA_PREFIX}${it}/`));
    const isPublic = await this.uses.showPublicly(original);
    // A video is only ever sent through `VideoAccess`, however its address is spelt.
    const audience = kind && kind !== 'video' && audienceOf({ kind, isPublic }, viewer);
    if (!audience || !(isPublic || (await this.find(original)))) throw nothingHere();
    return audience;
  }
}
