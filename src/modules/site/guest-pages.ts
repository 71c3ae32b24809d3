import { brotliCompressSync, constants, gunzipSync, gzipSync } from 'node:zlib';
import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { Config } from '../../platform/config/config';
import { freeUsedBytes } from '../../platform/files/free-chunks';
import { etagOf, isGuestRead } from '../../platform/http/answer-cache';
import { setPageHeaders } from './page-headers';
import { type KeptPage, PageFile } from './page-file';
import { PageVersion } from './page-version';
import { readerUnits } from './reader-units';

const LONGEST_ADDRESS = 300;

/** A fifth smaller than gzip, in a few milliseconds. A window that holds a page keeps its memory low. */
const BROTLI = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 18 },
};

/** A client that takes neither is sent the gzipped copy, unpacked. */
function packingFor(request: Request): 'br' | 'gzip' {
  return request.headers['accept-encoding'] && request.acceptsEncodings('br') ? 'br' : 'gzip';
}

function keyOf(request: Request): string {
  return `${packingFor(request)} ${readerUnits(request, null)} ${request.originalUrl}`;
}

/** Keeps guests' rendered pages ready to send, until anything that they were made from changes. */
@Injectable()
export class GuestPages implements OnApplicationShutdown {
  private readonly logger = new Logger('pages');
  private file?: PageFile;

  constructor(
    private readonly version: PageVersion,
    private readonly config: Config,
  ) {}

  /** Goes before routing. Anyone who may be signed in goes on to the guard. */
  readonly answer: RequestHandler = async (request, response, next) => {
    const file = this.file;
    const mayBeKept = file && !request.url.startsWith('/api/') && isGuestRead(request);
    const page = mayBeKept ? file.find(keyOf(request)) : undefined;
    // Without the database, the route still sends the app, which can open what the device keeps.
    const version = page && (await this.version.current().catch(() => null));
    if (page && file && file === this.file && version === file.version) send(file, page, response);
    else next();
  };

  /** `version` must have been read before the page was made. */
  async keep(response: Response, version: string, html: string): Promise<void> {
    const request = response.req;
    if (request.originalUrl.length > LONGEST_ADDRESS) return;
    const plain = Buffer.from(html);
    const etag = etagOf(plain);
    response.setHeader('ETag', etag);
    try {
      if (version !== (await this.version.current())) return;
      if (this.file?.version !== version || this.file.isFull) {
        this.drop();
        this.file = new PageFile(this.config.dataDir, version);
      }
      const packed =
        packingFor(request) === 'br' ? brotliCompressSync(plain, BROTLI) : gzipSync(plain);
      this.file.add(keyOf(request), packed, { plainBytes: plain.length, etag });
    } catch (error) {
      this.logger.warn({ msg: 'A page could not be kept', err: error });
    }
  }

  onApplicationShutdown(): void {
    this.drop();
  }

  private drop(): void {
    this.file?.close();
    this.file = undefined;
  }
}

function send(file: PageFile, page: KeptPage, response: Response): void {
  setPageHeaders(response);
  response.setHeader('ETag', page.etag);
  if (response.req.fresh) {
    response.status(304).end();
    return;
  }
  const packed = file.read(page);
  const { req: request } = response;
  const encoding =
    request.headers['accept-encoding'] && request.acceptsEncodings(packingFor(request));
  // With a byte to spare, zlib needs no second buffer.
  const body = encoding ? packed : gunzipSync(packed, { chunkSize: page.plainBytes + 1 });
  if (encoding) response.setHeader('Content-Encoding', encoding);
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.setHeader('Content-Length', body.length);
  response.end(body);
  freeUsedBytes(body.length);
}
