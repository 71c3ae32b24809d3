import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../../shared/input/limits';

/** Room for 10,000 drills in both units. */
const MOST_BYTES = 256 * MB;
const MOST_PAGES = 25_000;

export interface KeptPage {
  offset: number;
  gzippedBytes: number;
  plainBytes: number;
  etag: string;
}

/**
 * Gzipped pages, one after another in a file. A large library's pages would not fit the server's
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

  read({ offset, gzippedBytes }: KeptPage): Buffer {
    const gzipped = Buffer.allocUnsafeSlow(gzippedBytes);
    if (readSync(this.descriptor, gzipped, 0, gzippedBytes, offset) !== gzippedBytes)
      throw new Error('A kept page was cut short.');
    return gzipped;
  }

  add(key: string, gzipped: Buffer, page: Pick<KeptPage, 'plainBytes' | 'etag'>): void {
    if (this.pages.has(key)) return;
    const [offset, gzippedBytes] = [this.bytes, gzipped.length];
    // A full disk may take only a part.
    if (writeSync(this.descriptor, gzipped, 0, gzippedBytes, offset) !== gzippedBytes) return;
    this.bytes += gzippedBytes;
    this.pages.set(key, { offset, gzippedBytes, plainBytes: page.plainBytes, etag: page.etag });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
