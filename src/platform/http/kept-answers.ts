import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { Logger } from '@nestjs/common';
import type { Request, Response } from 'express';
import { BodyFile } from './body-file';

/** What an answer was made from. */
export interface Origin {
  /** Gives the present version. */
  source: () => Promise<string>;
  /** Read before the answer was made. A change in between then only makes it look out of date. */
  version: string;
}

type Encoding = 'br' | 'gzip' | 'identity';

const LONGEST_KEY = 320;

/** A fifth smaller than gzip, in a few milliseconds. A window that holds a page keeps its memory low. */
const BROTLI = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 18 },
};

const ENCODERS: Record<Encoding, (plain: Buffer) => Buffer> = {
  br: (plain) => brotliCompressSync(plain, BROTLI),
  gzip: (plain) => gzipSync(plain),
  identity: (plain) => plain,
};

function encodingFor(request: Request): Encoding {
  if (!request.headers['accept-encoding']) return 'identity';
  if (request.acceptsEncodings('br')) return 'br';
  return request.acceptsEncodings('gzip') ? 'gzip' : 'identity';
}

/** Answers of one type, each in the encoding that was asked for, until their source changes. */
export class KeptAnswers {
  private readonly logger = new Logger('cache');
  private kept?: Origin & { file: BodyFile };

  constructor(
    private readonly folder: string,
    private readonly contentType: string,
  ) {}

  /** False if there is no such answer that is up to date. `prepare` is called just before sending. */
  async sendKept(
    key: string,
    response: Response,
    prepare: (response: Response) => void,
  ): Promise<boolean> {
    const { kept } = this;
    const encoding = encodingFor(response.req);
    const body = kept?.file.find(`${encoding} ${key}`);
    // While the version is read, the file may be closed.
    if (!kept || !body || (await kept.source()) !== kept.version || kept !== this.kept)
      return false;
    prepare(response);
    this.write(response, body.etag, encoding, () => kept.file.read(body));
    return true;
  }

  async sendAndKeep(key: string, response: Response, plain: Buffer, origin: Origin): Promise<void> {
    const encoding = encodingFor(response.req);
    const body = ENCODERS[encoding](plain);
    const etag = `W/"${createHash('sha1').update(plain).digest('base64url')}"`;
    try {
      if (key.length <= LONGEST_KEY && origin.version === (await origin.source()))
        this.fileFor(origin).add(`${encoding} ${key}`, body, etag);
    } catch (error) {
      this.logger.warn({ msg: 'An answer could not be kept', err: error });
    }
    this.write(response, etag, encoding, () => body);
  }

  drop(): void {
    this.kept?.file.close();
    this.kept = undefined;
  }

  private fileFor(origin: Origin): BodyFile {
    if (this.kept?.version !== origin.version || this.kept.file.isFull) this.drop();
    this.kept ??= { ...origin, file: new BodyFile(this.folder) };
    return this.kept.file;
  }

  private write(response: Response, etag: string, encoding: Encoding, read: () => Buffer): void {
    response.setHeader('ETag', etag);
    if (response.req.fresh) {
      response.status(304).end();
      return;
    }
    const body = read();
    if (encoding !== 'identity') response.setHeader('Content-Encoding', encoding);
    response.setHeader('Content-Type', this.contentType);
    response.setHeader('Content-Length', body.length);
    response.end(body);
  }
}
