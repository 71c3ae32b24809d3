/** A video on its way in, piece by piece. It becomes an upload once all of it is there. */
export interface Transfer {
  id: string;
  fileName: string;
  bytes: number;
  received: number;
  /** The keys of the stored pieces, in order. */
  parts: string[];
  /** The upload that the pieces were joined into. */
  uploadKey: string | null;
}

export interface Part {
  key: string;
  offset: number;
  bytes: number;
}

export abstract class TransferRecords {
  abstract add(transfer: Pick<Transfer, 'id' | 'fileName' | 'bytes'>, now: Date): Promise<void>;
  abstract find(id: string): Promise<Transfer | null>;
  /** False if the transfer is gone, or no longer ends where the part begins. */
  abstract append(id: string, part: Part, now: Date): Promise<boolean>;
  /** Resolves to the key that counts, which is the first one given, or to null if it is gone. */
  abstract finish(id: string, uploadKey: string, now: Date): Promise<string | null>;
  abstract remove(id: string): Promise<void>;
  abstract removeUntouchedSince(time: Date): Promise<void>;
  abstract unfinishedIds(): Promise<string[]>;
}

export abstract class ScratchFiles {
  /** Writes the content to a local file, which is gone again when `use` is done. */
  abstract holding<T>(
    content: AsyncIterable<Buffer>,
    use: (path: string) => Promise<T>,
  ): Promise<T>;
}
