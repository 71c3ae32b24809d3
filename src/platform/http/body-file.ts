import { randomUUID } from 'node:crypto';
import { close, openSync, readSync, statfsSync, unlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { MB } from '../../shared/input/limits';
import { freeUsedBytes } from '../files/free-chunks';

/** Room for the pages of 10,000 drills, even uncompressed. */
const MOST_BYTES = 1024 * MB;
const SHARE_OF_FREE_SPACE = 0.05;
/** Each takes about 250 bytes of memory. Past this, the least used is forgotten. */
const MOST_BODIES = 25_000;

interface KeptBody {
  offset: number;
  bytes: number;
  etag: string;
}

/**
 * Answers' bodies, one after another in a file. A large library's would not fit the server's memory;
 * here the system caches those in use. The file has no name, so it goes with the process. Its calls
 * are synchronous: they copy some kilobytes, which is quicker than a trip to a thread.
 */
export class BodyFile {
  private readonly bodies = new LRUCache<string, KeptBody>({
    maxSize: MOST_BODIES,
    sizeCalculation: () => 1,
  });
  /** The busiest answers, such as the library's first page, need no reading. */
  private readonly lately = new LRUCache<KeptBody, Buffer>({
    maxSize: MB / 2,
    sizeCalculation: ({ length }) => length,
    memoMethod: (kept) => this.readFromFile(kept),
  });
  private readonly descriptor: number;
  private readonly room: number;
  private bytes = 0;

  constructor(folder: string) {
    const { bavail, bsize } = statfsSync(folder);
    this.room = Math.min(MOST_BYTES, bavail * bsize * SHARE_OF_FREE_SPACE);
    const path = join(folder, `answers-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
  }

  get isFull(): boolean {
    return this.bytes >= this.room;
  }

  find(key: string): KeptBody | undefined {
    return this.bodies.get(key);
  }

  read(kept: KeptBody): Buffer {
    return this.lately.memo(kept);
  }

  add(key: string, body: Buffer, etag: string): void {
    if (this.bodies.has(key)) return;
    const [offset, bytes] = [this.bytes, body.length];
    // A full disk may take only a part.
    if (writeSync(this.descriptor, body, 0, bytes, offset) !== bytes) return;
    this.bytes += bytes;
    this.bodies.set(key, { offset, bytes, etag });
  }

  /** Freeing a large file takes a while, so this doesn't wait for it. */
  close(): void {
    close(this.descriptor);
  }

  private readFromFile({ offset, bytes }: KeptBody): Buffer {
    freeUsedBytes(bytes);
    const body = Buffer.allocUnsafe(bytes);
    if (readSync(this.descriptor, body, 0, bytes, offset) !== bytes)
      throw new Error('A kept answer was cut short.');
    return body;
  }
}
