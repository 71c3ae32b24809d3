import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { DataStore, Server, Upload } from '@tus/server';
import { AppError } from '../../../kernel/errors';
import { TRANSFERS_PATH } from '../../../shared/media/transfers';
import type { Transfers } from '../application/transfers';

const FILE_NAME_LENGTH = 255;

/** The library's own stores would bypass `FileStorage`, and need a lock that spans instances. */
class TransferStore extends DataStore {
  override extensions = ['creation', 'creation-with-upload', 'termination'];

  constructor(private readonly transfers: Transfers) {
    super();
  }

  override async create(upload: Upload): Promise<Upload> {
    const name = upload.metadata?.filename?.replace(/\p{Cc}/gu, '') ?? '';
    if (name.length > FILE_NAME_LENGTH)
      throw new AppError(
        'bad_request',
        `A file's name can have at most ${FILE_NAME_LENGTH} characters.`,
      );
    if (!Number.isInteger(upload.size))
      throw new AppError('bad_request', "Upload-Length must give the file's size in bytes.");
    await this.transfers.begin(upload.id, name || 'video', upload.size ?? 0);
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const { bytes, received, fileName } = await this.transfers.get(id);
    return new Upload({ id, size: bytes, offset: received, metadata: { filename: fileName } });
  }

  override write(content: Readable, id: string, offset: number): Promise<number> {
    return this.transfers.append(id, offset, content);
  }

  override remove(id: string): Promise<void> {
    return this.transfers.cancel(id);
  }
}

function refusal(error: Error | { status_code: number; body: string }): Error {
  if (error instanceof Error) return error;
  if (error.status_code === 409)
    return new AppError('edit_conflict', 'Upload-Offset is not where the upload stands.');
  if (error.status_code === 413)
    return new AppError('too_large', 'This is more than Upload-Length announced.');
  return new AppError('bad_request', error.body.trim());
}

export function createTusServer(transfers: Transfers): Server {
  return new Server({
    path: TRANSFERS_PATH,
    datastore: new TransferStore(transfers),
    relativeLocation: true,
    allowedOrigins: () => false,
    namingFunction: () => randomUUID(),
    // Thrown on, so that it is logged and answered as every other route's errors are.
    onResponseError: (_, error) => {
      throw refusal(error);
    },
  });
}
