import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { MB } from '../../shared/limits';

interface Answer {
  /** Gives the present version of what the answer was made from. */
  source: () => Promise<string>;
  version: string;
  etag: string;
  /** One character for each byte. A small Buffer would pin the whole slab that it was cut from. */
  gzipped: string;
  /** Only of a large answer, which is slow to unpack for the few clients that take no gzip. */
  plain: string | null;
}

const MOST_BYTES = 24 * MB;
const LARGE_BYTES = 16 * 1024;
const BOOKKEEPING_BYTES = 300;

/**
 * Keeps JSON answers that are the same for every guest, ready to send. A request that carries any
 * cookie or token neither reads nor fills it, so it can't cross tiers.
 */
@Injectable()
export class GuestAnswers {
  private readonly kept = new LRUCache<string, Answer>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ gzipped, plain }, key) =>
      gzipped.length + (plain?.length ?? 0) + key.length + BOOKKEEPING_BYTES,
  });

  /** Goes before routing. */
  readonly replay: RequestHandler = async (request, response, next) => {
    const answer = isGuestRead(request) ? this.kept.get(request.originalUrl) : undefined;
    if (answer && answer.version === (await answer.source())) write(answer, response);
    else next();
  };

  /** Sends what `make` gives. A guest's answer is kept until `source` gives another version. */
  async send(
    response: Response,
    source: Answer['source'],
    make: () => Promise<object>,
  ): Promise<void> {
    const request = response.req;
    if (!isGuestRead(request)) {
      response.json(await make());
      return;
    }
    // Read first: a change that comes in between then only makes the answer look older than it is.
    const version = await source();
    const json = Buffer.from(JSON.stringify(await make()));
    const answer = {
      source,
      version,
      etag: `W/"${createHash('sha1').update(json).digest('base64url')}"`,
      gzipped: gzipSync(json, { memLevel: 5, windowBits: 13 }).toString('latin1'),
      plain: json.length > LARGE_BYTES ? json.toString('latin1') : null,
    };
    this.kept.set(request.originalUrl, answer);
    write(answer, response, json);
  }
}

function isGuestRead({ method, headers }: Request): boolean {
  return method === 'GET' && headers.cookie === undefined && headers.authorization === undefined;
}

function takesGzip(request: Request): boolean {
  return request.headers['accept-encoding'] !== undefined && !!request.acceptsEncodings('gzip');
}

function write({ etag, gzipped, plain }: Answer, response: Response, json?: Buffer): void {
  response.setHeader('Cache-Control', 'private, no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  response.setHeader('ETag', etag);
  if (response.req.fresh) {
    response.status(304).end();
    return;
  }
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  const isGzip = takesGzip(response.req);
  if (isGzip) response.setHeader('Content-Encoding', 'gzip');
  const body = isGzip ? gzipped : (json ?? plain ?? gunzipSync(Buffer.from(gzipped, 'latin1')));
  response.setHeader('Content-Length', body.length);
  response.end(body, 'latin1');
}
