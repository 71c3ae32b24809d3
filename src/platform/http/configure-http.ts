import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import cookieParser from 'cookie-parser';
import type { RequestHandler } from 'express';
import { HOUR } from '../../kernel/clock';
import { Config } from '../config/config';
import { DiskSpace } from '../files/disk-space';
import { logRequest } from '../logging/request-log';
import { AnswerCache } from './answer-cache';
import { AttemptsQueue } from './attempts-queue';
import { readBody } from './body';
import { answerClientError } from './client-errors';
import { InputPipe } from './input.pipe';
import { ApiDescription } from './openapi';
import { refuseCrossSiteWrites } from './origin-check';
import { ProblemFilter } from './problem.filter';
import { refuseGarbledQueries } from './query-encoding';
import { ResponseTimes } from './response-times';
import { securityHeaders } from './security-headers';

// Most answers depend on who asks, so no shared cache may keep one.
const keepPrivate: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'private, no-cache');
  next();
};

/** What answers guests ahead of parsing and routing. */
interface Shortcuts {
  /** It sends what is compressed already. */
  keptPages: RequestHandler;
  search: RequestHandler;
}

export function configureHttp(app: NestExpressApplication, shortcuts: Shortcuts): void {
  const config = app.get(Config);
  app.set('trust proxy', config.trustProxy);
  app.use(logRequest, app.get(AttemptsQueue).refuseEarly, securityHeaders(config));
  app.use('/api', app.get(ResponseTimes).measure, keepPrivate, app.get(AnswerCache).answerGuest);
  app.use(shortcuts.keptPages, compression(), shortcuts.search, cookieParser());
  app.use('/api', refuseCrossSiteWrites(config.siteOrigins), refuseGarbledQueries);
  app.use(readBody);
  app.useGlobalPipes(new InputPipe());
  app.useGlobalFilters(new ProblemFilter(app.get(DiskSpace)));
  app.get(ApiDescription).describe(app);
  app.getHttpServer().on('clientError', answerClientError);
  // Node's five minutes would cut off a large video on a home connection.
  app.getHttpServer().requestTimeout = 3 * HOUR;
}
