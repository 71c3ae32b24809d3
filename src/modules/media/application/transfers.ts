import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { AppError, fileTooLarge } from '../../../kernel/errors';
import { FileStorage, GENERATED_FOLDER } from '../../../kernel/file-storage';
import { hourly, Jobs } from '../../../kernel/jobs';
import { UPLOAD_LIMITS } from '../../../shared/input/limits';
import { TRANSFER_DAYS } from '../../../shared/media/transfers';
import { ScratchFiles, type Transfer, TransferRecords } from '../domain/transfer';
import type { Upload } from '../domain/upload';
import { Uploads } from './uploads';

/** Backups leave it out. A piece is named `<its transfer's id>.<random>`. */
const FOLDER = `${GENERATED_FOLDER}/incoming`;

function transferOf(partKey: string): string {
  return partKey.slice(FOLDER.length + 1, partKey.lastIndexOf('.'));
}

function gone(): AppError {
  return new AppError('not_found', 'This upload has expired or was canceled. Start it again.');
}

/**
 * Uploads that can be resumed. Each piece is a file in the storage, and counts once the database
 * has it. So any instance can take the next piece, and of two that race only one is kept.
 */
@Injectable()
export class Transfers implements OnModuleInit {
  /** Joining a large file may outlast a proxy's patience. The retry then waits for the same work. */
  private readonly finishing = new Map<string, Promise<Upload>>();

  constructor(
    private readonly records: TransferRecords,
    private readonly uploads: Uploads,
    private readonly storage: FileStorage,
    private readonly scratch: ScratchFiles,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.repeat('media.clear-transfers', hourly, () => this.clearAbandoned());
  }

  async begin(id: string, fileName: string, bytes: number): Promise<void> {
    if (bytes > UPLOAD_LIMITS.video.bytes) throw fileTooLarge(UPLOAD_LIMITS.video);
    if (bytes === 0) throw new AppError('unsupported_file', 'The file is empty.');
    await this.records.add({ id, fileName, bytes }, this.clock.now());
  }

  async get(id: string): Promise<Transfer> {
    const transfer = await this.records.find(id);
    if (!transfer) throw gone();
    // A restored site has the record and none of the pieces.
    const [first] = transfer.parts;
    if (first && (await this.storage.size(first)) === null) throw gone();
    return transfer;
  }

  /** Resolves to how much of the file is there now. */
  async append(id: string, offset: number, content: AsyncIterable<Buffer>): Promise<number> {
    const part = { key: `${FOLDER}/${id}.${randomUUID()}`, offset, bytes: 0 };
    async function* counted(): AsyncGenerator<Buffer> {
      for await (const chunk of content) {
        part.bytes += chunk.length;
        yield chunk;
      }
    }
    await this.storage.put(part.key, Readable.from(counted(), { objectMode: false }));
    if (part.bytes > 0 && (await this.records.append(id, part, this.clock.now())))
      return offset + part.bytes;
    await this.storage.delete(part.key);
    if (part.bytes === 0) return offset;
    throw new AppError('edit_conflict', 'Another request has changed this upload meanwhile.');
  }

  /** Joins the pieces and stores the video. Asking again gives the same upload. */
  finish(id: string): Promise<Upload> {
    const work = this.finishing.get(id) ?? this.join(id).finally(() => this.finishing.delete(id));
    this.finishing.set(id, work);
    return work;
  }

  async cancel(id: string): Promise<void> {
    await this.records.remove(id);
    await this.deleteParts(id);
  }

  private async join(id: string): Promise<Upload> {
    const { fileName, bytes, received, parts, uploadKey } = await this.get(id);
    if (uploadKey) return this.uploads.get(uploadKey);
    if (received < bytes)
      throw new AppError('edit_conflict', `Only ${received} of ${bytes} bytes have arrived.`);
    try {
      const stored = await this.scratch.holding(this.contentOf(parts), (path) =>
        this.uploads.store('video', { path, name: fileName }),
      );
      const key = await this.records.finish(id, stored.key, this.clock.now());
      if (!key) throw gone();
      await this.deleteParts(id);
      return await this.uploads.get(key);
    } catch (error) {
      if (error instanceof AppError && error.code === 'unsupported_file') await this.cancel(id);
      // Another instance may have finished first, and deleted the pieces.
      const key = (await this.records.find(id))?.uploadKey;
      if (!key) throw error;
      return this.uploads.get(key);
    }
  }

  private async *contentOf(parts: string[]): AsyncGenerator<Buffer> {
    for (const key of parts) yield* (await this.storage.read(key)) as AsyncIterable<Buffer>;
  }

  /** By listing, which also finds a piece that a crash kept out of the record. */
  private async deleteParts(id: string): Promise<void> {
    for await (const key of this.storage.keys(FOLDER))
      if (transferOf(key) === id) await this.storage.delete(key);
  }

  private async clearAbandoned(): Promise<void> {
    await this.records.removeUntouchedSince(after(this.clock.now(), -TRANSFER_DAYS * DAY));
    // Listed first, so that a transfer that begins meanwhile keeps its pieces.
    const keys: string[] = [];
    for await (const key of this.storage.keys(FOLDER)) keys.push(key);
    const wanted = new Set(await this.records.unfinishedIds());
    for (const key of keys) if (!wanted.has(transferOf(key))) await this.storage.delete(key);
  }
}
