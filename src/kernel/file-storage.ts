import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

export abstract class FileStorage {
  /** The file appears whole or not at all. */
  abstract put(key: string, content: Readable): Promise<void>;

  /** In bytes, or null if there is no such file. */
  abstract size(key: string): Promise<number | null>;

  abstract read(key: string, range?: ByteRange): Promise<Readable>;

  /** The key of every whole file, in any order. A key is a path that begins with a slash. */
  abstract keys(): AsyncIterable<string>;

  /** Deleting a file that is not there is no error. */
  abstract delete(key: string): Promise<void>;

  /** A link from which anyone can save the file under this name until it expires. */
  abstract signedLink(key: string, fileName: string, lifetimeMs: number): Promise<string>;
}
