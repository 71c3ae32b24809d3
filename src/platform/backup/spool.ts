import { randomUUID } from 'node:crypto';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { NewEntry } from './write-archive';

const CHUNK = 256 * 1024;

/** Part of an open file. Unlike a read stream, this never closes the file. */
export async function* bytesOf(
  handle: FileHandle,
  start: number,
  end: number,
): AsyncGenerator<Buffer> {
  for (let at = start; at < end;) {
    const length = Math.min(CHUNK, end - at);
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, at);
    if (bytesRead === 0) return;
    at += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Keeps the rows on disk between the snapshot and the archive: tar needs each entry's size before
 * its content, and the snapshot must not wait for compression.
 */
export class Spool {
  readonly entries: NewEntry[] = [];
  private size = 0;

  private constructor(private readonly handle: FileHandle) {}

  /** The file has no name once it is open, so not even a kill leaves it behind. */
  static async in(folder: string): Promise<Spool> {
    const path = join(folder, `.drillbook-${randomUUID()}`);
    const handle = await open(path, 'ax+', 0o600);
    await rm(path);
    return new Spool(handle);
  }

  /** Adds an entry with one line for each row, and resolves to their number. */
  async add(name: string, batches: AsyncIterable<string[]>): Promise<number> {
    const start = this.size;
    let rows = 0;
    for await (const lines of batches) {
      const bytes = Buffer.from(`${lines.join('\n')}\n`);
      await this.handle.appendFile(bytes);
      this.size += bytes.length;
      rows += lines.length;
    }
    const content = bytesOf(this.handle, start, this.size);
    this.entries.push({ name, size: this.size - start, content });
    return rows;
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}
