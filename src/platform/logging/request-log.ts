import { Logger } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';

const logger = new Logger('http');

/** Logs the path alone: queries, headers and bodies can hold tokens and passwords. */
export function logRequest(request: Request, response: Response, next: NextFunction): void {
  const started = performance.now();
  const { method, path } = request;
  // Not 'finish', which never comes when the client hangs up first, as one with a whole file may.
  response.once('close', () => {
    const status = response.headersSent ? response.statusCode : null;
    const entry = {
      msg: 'request',
      method,
      path,
      status,
      ms: Math.round(performance.now() - started),
    };
    if (method === 'GET' && response.statusCode < 400) logger.debug(entry);
    else logger.log(entry);
  });
  next();
}
