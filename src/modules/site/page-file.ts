import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../../shared/input/limits';

/** Room for 10,000 drills in both units. */
const MOST_BYTES = 256 * MB;
const MOST_PAGES = 25_000;

export interface KeptPage {
  offset: number;
  packedBytes: number;
  plainBytes: number;
  etag: string;
}

/**
 * Compressed pages, one after another in a file. A large library's pages would not fit the server's
 * memory; here the system caches those in use. The file has no name, so it goes with the process.
 * Its calls are synchronous: they copy a few kilobytes, which is quicker than a trip to a thread.
 */
export class PageFile {
  private readonly pages = new Map<string, KeptPage>();
  private readonly descriptor: number;
  private bytes = 0;

  constructor(
    folder: string,
    /** Of everything that its pages were made from. */
    readonly version: string,
  ) {
    const path = join(folder, `pages-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
  }

  get isFull(): boolean {
    return this.bytes >= MOST_BYTES || this.pages.size >= MOST_PAGES;
  }

  find(key: string): KeptPage | undefined {
    return this.pages.get(key);
  }

  read({ offset, packedBytes }: KeptPage): Buffer {
    const packed = Buffer.allocUnsafeSlow(packedBytes);
    if (readSync(this.descriptor, packed, 0, packedBytes, offset) !== packedBytes)
      throw new Error('A kept page was cut short.');
    return packed;
  }

  add(key: string, packed: Buffer, page: Pick<KeptPage, 'plainBytes' | 'etag'>): void {
    if (this.pages.has(key)) return;
    const [offset, packedBytes] = [this.bytes, packed.length];
    // A full disk may take only a part.
    if (writeSync(this.descriptor, packed, 0, packedBytes, offset) !== packedBytes) return;
    this.bytes += packedBytes;
    this.pages.set(key, { offset, packedBytes, plainBytes: page.plainBytes, etag: page.etag });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
