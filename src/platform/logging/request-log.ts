import { Logger } from '@nestjs/common';
import type { NextFunction, Request, Response } from 'express';

const logger = new Logger('http');

/** Logs the path alone: queries, headers and bodies can hold tokens and passwords. */
export function logRequest(request: Request, response: Response, next: NextFunction): void {
  const started = performance.now();
  const { method, path } = request;
  response.once('finish', () => {
    const status = response.statusCode;
    const entry = {
      msg: 'request',
      method,
      path,
      status,
      ms: Math.round(performance.now() - started),
    };
    if (method === 'GET' && status < 400) logger.debug(entry);
    else logger.log(entry);
  });
  next();
}
