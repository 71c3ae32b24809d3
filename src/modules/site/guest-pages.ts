import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import { Config } from '../../platform/config/config';
import { isGuestRead } from '../../platform/http/answer-cache';
import { KeptAnswers } from '../../platform/http/kept-answers';
import { setPageHeaders } from './page-headers';
import { PageVersion } from './page-version';
import { readerUnits } from './reader-units';

function keyOf(request: Request): string {
  return `${readerUnits(request, null)} ${request.originalUrl}`;
}

/** Keeps guests' rendered pages ready to send, until anything that they were made from changes. */
@Injectable()
export class GuestPages implements OnApplicationShutdown {
  private readonly kept: KeptAnswers;

  constructor(
    private readonly version: PageVersion,
    config: Config,
  ) {
    this.kept = new KeptAnswers(config.dataDir, 'text/html; charset=utf-8');
  }

  /** Goes before routing. Anyone who may be signed in goes on to the guard. */
  readonly answer: RequestHandler = async (request, response, next) => {
    const isSent =
      !request.url.startsWith('/api/') &&
      isGuestRead(request) &&
      // Without the database, the route still sends the app, which can open what the device keeps.
      (await this.kept.sendKept(keyOf(request), response, setPageHeaders).catch(() => false));
    if (!isSent) next();
  };

  /** `version` must have been read before the page was made. */
  sendAndKeep(response: Response, version: string, html: string): Promise<void> {
    const origin = { source: this.version.current, version };
    return this.kept.sendAndKeep(keyOf(response.req), response, Buffer.from(html), origin);
  }

  onApplicationShutdown(): void {
    this.kept.drop();
  }
}
