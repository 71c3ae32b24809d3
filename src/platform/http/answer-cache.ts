import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { type Entitlement, isAdmin, type Tier, type Viewer } from '../../kernel/viewer';
import { Config } from '../config/config';
import { SIGN_IN_COOKIES } from './cookie-names';
import { KeptAnswers, type Origin } from './kept-answers';

export const JSON_TYPE = 'application/json; charset=utf-8';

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
export class AnswerCache implements OnApplicationShutdown {
  private readonly kept: KeptAnswers;

  constructor(config: Config) {
    this.kept = new KeptAnswers(config.dataDir, JSON_TYPE);
  }

  /** Goes before routing. Anyone who may be signed in goes on to the guard, which finds their tier. */
  readonly answerGuest: RequestHandler = async (request, response, next) => {
    const isSent =
      isGuestRead(request) && (await this.kept.sendKept(keyOf('free', request), response, vary));
    if (!isSent) next();
  };

  /** Sends the JSON that `make` gives, and keeps it until `source` gives another version. */
  async send(
    response: Response,
    viewer: Viewer,
    source: Origin['source'],
    make: (entitlement: Entitlement) => Promise<Buffer>,
  ): Promise<void> {
    if (viewer && isAdmin(viewer)) {
      sendJson(response, await make(viewer));
      return;
    }
    const tier = viewer?.tier ?? 'free';
    const key = keyOf(tier, response.req);
    if (await this.kept.sendKept(key, response, vary)) return;
    const origin = { source, version: await source() };
    const json = await make({ role: 'member', tier });
    vary(response);
    await this.kept.sendAndKeep(key, response, json, origin);
  }

  onApplicationShutdown(): void {
    this.kept.drop();
  }
}

function keyOf(tier: Tier, request: Request): string {
  return `${tier} ${request.originalUrl}`;
}

function vary(response: Response): void {
  response.setHeader('Vary', 'Accept-Encoding');
}

/** Other software on the same domain, such as analytics, may have set cookies of its own. */
export function isGuestRead({ method, headers }: Request): boolean {
  return (
    method === 'GET' &&
    headers.authorization === undefined &&
    !OUR_COOKIE.test(headers.cookie ?? '')
  );
}
