import { STATUS_CODES } from 'node:http';
import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import { AppError, ERROR_STATUS, nothingHere } from '../../kernel/errors';
import { isDanglingReference, isDatabaseOutage, isDeadlock } from '../database/faults';
import { type DiskSpace, fullPlaceOf } from '../files/disk-space';
import type { ProblemDto } from './problem.dto';

/** In seconds. */
export const RETRY_AFTER = '5';

/** Writes every error as a problem. Only an `AppError`'s own words ever reach the client. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger('http');

  constructor(private readonly diskSpace: DiskSpace) {}

  catch(exception: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const fullPlace = fullPlaceOf(exception);
    if (fullPlace) this.diskSpace.noteFull(fullPlace);
    const error = fullPlace ? outOfSpace() : toAppError(exception);
    const { code, message, fields, extensions, retryAfter } = error;
    const status = ERROR_STATUS[code];
    // A deliberate refusal under load is in the request log already, and needs no stack trace.
    const isShed = exception instanceof AppError && code === 'unavailable' && !exception.cause;
    if (status >= 500 && !isShed) {
      const msg = fullPlace ? `A request failed: the ${fullPlace} is full` : 'A request failed';
      this.logger.error({ msg, path: response.req.path, err: exception });
    }
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const problem: ProblemDto = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      code,
      detail: message,
      errors: fields,
      ...extensions,
    };
    // The route may already have set headers for a file.
    for (const header of ['Content-Disposition', 'ETag']) response.removeHeader(header);
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');
    if (code === 'unavailable') response.set('Retry-After', RETRY_AFTER);
    if (retryAfter) response.set('Retry-After', String(retryAfter));
    response.status(status).set('Cache-Control', 'no-store');
    response.type('application/problem+json').json(problem);
  }
}

function outOfSpace(): AppError {
  return new AppError(
    'unavailable',
    'The server has run out of storage space. Please try again once the site’s owner has made room.',
  );
}

function toAppError(exception: unknown): AppError {
  if (exception instanceof AppError) return exception;
  if (isDanglingReference(exception))
    return new AppError('not_found', 'This has just been deleted.');
  const status = statusOf(exception);
  if (status === 404) return nothingHere();
  if (status >= 400 && status < 500)
    return new AppError('bad_request', (exception as Error).message);
  if (status === 503 || isDatabaseOutage(exception) || isDeadlock(exception)) {
    return new AppError('unavailable', 'The site is briefly unavailable. Please try again.');
  }
  return new AppError('internal', 'An unexpected error occurred. Please try again.');
}

/** The status that Nest or one of Express's own parts gave the error. */
function statusOf(exception: unknown): number {
  if (exception instanceof HttpException) return exception.getStatus();
  const isHttpError = exception instanceof Error && 'expose' in exception && 'status' in exception;
  return isHttpError ? Number(exception.status) : 500;
}
