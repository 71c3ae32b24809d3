import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { type Entitlement, isAdmin, type Tier, type Viewer } from '../../kernel/viewer';
import { MB } from '../../shared/input/limits';
import { SIGN_IN_COOKIES } from './cookie-names';

interface Answer {
  /** Gives the present version of what the answer was made from. */
  source: () => Promise<string>;
  version: string;
  etag: string;
  gzipped: Uint8Array;
  /** For clients that take no gzip. A small answer is quick to unpack, so it has no such copy. */
  plain: Buffer | null;
}

export const JSON_TYPE = 'application/json; charset=utf-8';
/** Holds about 10,000 whole drills. */
const MOST_BYTES = 18 * MB;
const LARGE_BYTES = 16 * 1024;
const BOOKKEEPING_BYTES = 500;
/** Small buffers, because each call leaves its own for the garbage collector. */
const ZLIB = { memLevel: 5, windowBits: 13, chunkSize: 2048 };

export function sendJson(response: Response, json: Buffer): void {
  response.setHeader('Content-Type', JSON_TYPE).send(json);
}

const OUR_COOKIE = new RegExp(`(^|;)\\s*(${Object.values(SIGN_IN_COOKIES).join('|')})\\s*=`);

/**
 * Keeps JSON answers that are the same for everyone of a tier, ready to send. Guests share Free
 * members' answers, and an admin's are never kept.
 *
 * An answer can't cross tiers: the one tier that it is made for is also part of its key. Nor can it
 * hold anything personal, because whatever makes it is told the tier and not who is asking.
 */
@Injectable()
export class AnswerCache {
  private readonly kept = new LRUCache<string, Answer>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ gzipped, plain }, key) =>
      gzipped.length + (plain?.length ?? 0) + key.length + BOOKKEEPING_BYTES,
  });

  /** Goes before routing. Anyone who may be signed in goes on to the guard, which finds their tier. */
  readonly answerGuest: RequestHandler = async (request, response, next) => {
    const answer = isGuestRead(request) ? this.kept.get(keyOf('free', request)) : undefined;
    if (answer && answer.version === (await answer.source())) write(answer, response);
    else next();
  };

  /** Sends the JSON that `make` gives, and keeps it until `source` gives another version. */
  async send(
    response: Response,
    viewer: Viewer,
    source: Answer['source'],
    make: (entitlement: Entitlement) => Promise<Buffer>,
  ): Promise<void> {
    if (viewer && isAdmin(viewer)) {
      sendJson(response, await make(viewer));
      return;
    }
    const tier = viewer?.tier ?? 'free';
    const key = keyOf(tier, response.req);
    // Read before the answer is made: a change in between then only makes the answer look out of date.
    const version = await source();
    const kept = this.kept.get(key);
    if (kept?.version === version) {
      write(kept, response);
      return;
    }
    const json = await make({ role: 'member', tier });
    const answer = { source, version, ...pack(json) };
    this.kept.set(key, answer);
    write({ ...answer, plain: json }, response);
  }
}

function keyOf(tier: Tier, request: Request): string {
  return `${tier} ${request.originalUrl}`;
}

/** Other software on the same domain, such as analytics, may have set cookies of its own. */
export function isGuestRead({ method, headers }: Request): boolean {
  return (
    method === 'GET' &&
    headers.authorization === undefined &&
    !OUR_COOKIE.test(headers.cookie ?? '')
  );
}

export function etagOf(body: Buffer): string {
  return `W/"${createHash('sha1').update(body).digest('base64url')}"`;
}

function pack(json: Buffer): Pick<Answer, 'etag' | 'gzipped' | 'plain'> {
  return {
    etag: etagOf(json),
    // A copy, because a small Buffer would keep the whole slab that it was cut from in memory.
    gzipped: new Uint8Array(gzipSync(json, ZLIB)),
    plain: json.length > LARGE_BYTES ? json : null,
  };
}

function write({ etag, gzipped, plain }: Answer, response: Response): void {
  response.setHeader('Vary', 'Accept-Encoding');
  response.setHeader('ETag', etag);
  if (response.req.fresh) {
    response.status(304).end();
    return;
  }
  response.setHeader('Content-Type', JSON_TYPE);
  const isGzip = response.req.acceptsEncodings('gzip') !== false;
  if (isGzip) response.setHeader('Content-Encoding', 'gzip');
  const body = isGzip ? gzipped : (plain ?? gunzipSync(gzipped, ZLIB));
  response.setHeader('Content-Length', body.length);
  response.end(body);
}
