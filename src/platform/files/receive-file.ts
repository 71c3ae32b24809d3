import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { applyDecorators, Injectable, type OnModuleInit } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import busboy from 'busboy';
import type { Request } from 'express';
import { DAY } from '../../kernel/clock';
import { AppError, fileTooLarge, invalidField } from '../../kernel/errors';
import { Config } from '../config/config';
import { freeUsedChunks } from './free-chunks';

interface ReceivedFile {
  path: string;
  name: string;
}

interface SizeLimit {
  bytes: number;
  label: string;
}

const MULTIPART_OVERHEAD = 64 * 1024;

/** Documents a route that hands its request to `FileReceiver`. */
export function TakesFile(): MethodDecorator {
  const properties = { file: { type: 'string', format: 'binary' } };
  return applyDecorators(
    ApiConsumes('multipart/form-data'),
    ApiBody({ schema: { type: 'object', required: ['file'], properties } }),
  );
}

/** Streams the multipart field `file` to a scratch file, so that memory stays flat. */
@Injectable()
export class FileReceiver implements OnModuleInit {
  private readonly folder: string;

  constructor(config: Config) {
    this.folder = join(config.dataDir, 'incoming');
  }

  async onModuleInit(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await this.clearLeftovers();
  }

  /** The scratch file is gone again when `use` is done. */
  async receive<T>(
    request: Request,
    limit: SizeLimit,
    use: (file: ReceivedFile) => Promise<T>,
  ): Promise<T> {
    if (Number(request.get('Content-Length')) > limit.bytes + MULTIPART_OVERHEAD) {
      throw fileTooLarge(limit);
    }
    const path = join(this.folder, randomUUID());
    try {
      return await use({ path, name: await save(request, path, limit) });
    } finally {
      await rm(path, { force: true });
    }
  }

  /** Writes the content to a scratch file, which is gone again when `use` is done. */
  async holding<T>(content: AsyncIterable<Buffer>, use: (path: string) => Promise<T>): Promise<T> {
    const path = join(this.folder, randomUUID());
    try {
      const stream = Readable.from(content, { objectMode: false });
      const written = pipeline(stream, createWriteStream(path));
      freeUsedChunks(stream);
      await written;
      return await use(path);
    } finally {
      await rm(path, { force: true });
    }
  }

  /** Removes what a crash left behind. Not a job, since each instance has a folder of its own. */
  @Cron(CronExpression.EVERY_HOUR)
  async clearLeftovers(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      const written = await stat(path).catch(() => null);
      if (written?.isFile() && written.mtimeMs < Date.now() - DAY) await rm(path, { force: true });
    }
  }
}

function noFile(): AppError {
  return invalidField('file', 'Send the file as multipart/form-data, in a field named "file".');
}

function multipartParser(request: Request, limit: SizeLimit): busboy.Busboy {
  try {
    // busboy reports a file as over its limit on reaching it.
    const limits = { files: 1, fields: 0, fileSize: limit.bytes + 1 };
    return busboy({ headers: request.headers, defParamCharset: 'utf8', limits });
  } catch {
    throw noFile();
  }
}

/** Resolves to the name that the file had on the sender's computer. */
async function save(request: Request, path: string, limit: SizeLimit): Promise<string> {
  const parser = multipartParser(request, limit);
  let written: Promise<void> | undefined;
  try {
    return await new Promise<string>((resolve, reject) => {
      const cutOff = (): void =>
        reject(new AppError('bad_request', 'The upload was cut off before its end.'));
      parser.on('file', (field, content, info: Partial<busboy.FileInfo>) => {
        // A failure to write, as on a full disk, is passed on to the content too.
        content.on('error', (error) => ('syscall' in error ? reject(error) : cutOff()));
        if (field !== 'file') return void content.resume();
        content.on('limit', () => reject(fileTooLarge(limit)));
        written = pipeline(content, createWriteStream(path));
        freeUsedChunks(content);
        written.then(() => resolve((info.filename ?? '').replace(/\p{Cc}/gu, '')), reject);
      });
      parser.on('finish', () => {
        if (!written) reject(noFile());
      });
      parser.on('error', cutOff);
      request.on('error', cutOff);
      request.pipe(parser);
    });
  } finally {
    request.unpipe(parser).resume();
    parser.destroy();
    await written?.catch(() => undefined);
  }
}
