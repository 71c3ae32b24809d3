import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { MB } from '../../shared/limits';

interface Answer {
  /** Gives the present version of what the answer was made from. */
  source: () => Promise<string>;
  version: string;
  etag: string;
  isGzipped: boolean;
  body: Uint8Array;
}

const JSON_TYPE = 'application/json; charset=utf-8';
const MOST_BYTES = 28 * MB;
const BOOKKEEPING_BYTES = 500;

export function sendJson(response: Response, json: Buffer): void {
  response.setHeader('Content-Type', JSON_TYPE).send(json);
}

/**
 * Keeps JSON answers that are the same for every guest, ready to send. A request that carries any
 * cookie or token neither reads nor fills it, so it can't cross tiers.
 */
@Injectable()
export class GuestAnswers {
  private readonly kept = new LRUCache<string, Answer>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + BOOKKEEPING_BYTES,
  });

  /** Goes before routing. */
  readonly replay: RequestHandler = async (request, response, next) => {
    const answer = isGuestRead(request) ? this.kept.get(keyOf(request)) : undefined;
    if (answer && answer.version === (await answer.source())) write(answer, response);
    else next();
  };

  /** Sends the JSON that `make` gives. A guest's is kept until `source` gives another version. */
  async send(
    response: Response,
    source: Answer['source'],
    make: () => Promise<Buffer>,
  ): Promise<void> {
    const request = response.req;
    if (!isGuestRead(request)) {
      sendJson(response, await make());
      return;
    }
    // Read first: a change that comes in between then only makes the answer look older than it is.
    const version = await source();
    const json = await make();
    const isGzipped = takesGzip(request);
    const answer = {
      source,
      version,
      etag: `W/"${createHash('sha1').update(json).digest('base64url')}"`,
      isGzipped,
      // A copy, because a small Buffer would pin the whole slab that it was cut from.
      body: new Uint8Array(isGzipped ? gzipSync(json, { memLevel: 5, windowBits: 13 }) : json),
    };
    this.kept.set(keyOf(request), answer);
    write(answer, response);
  }
}

function isGuestRead({ method, headers }: Request): boolean {
  return method === 'GET' && headers.cookie === undefined && headers.authorization === undefined;
}

function takesGzip(request: Request): boolean {
  return request.headers['accept-encoding'] !== undefined && !!request.acceptsEncodings('gzip');
}

function keyOf(request: Request): string {
  return `${takesGzip(request) ? 'gzip' : 'plain'} ${request.originalUrl}`;
}

function write({ etag, isGzipped, body }: Answer, response: Response): void {
  response.setHeader('Cache-Control', 'private, no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  response.setHeader('ETag', etag);
  if (response.req.fresh) {
    response.status(304).end();
    return;
  }
  response.setHeader('Content-Type', JSON_TYPE);
  if (isGzipped) response.setHeader('Content-Encoding', 'gzip');
  response.setHeader('Content-Length', body.length);
  response.end(body);
}
