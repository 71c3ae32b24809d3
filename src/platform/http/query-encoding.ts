import type { RequestHandler } from 'express';
import { AppError } from '../../kernel/errors';

/** Express's parser would put U+FFFD in place of what it can't decode, and carry on. */
export const refuseGarbledQueries: RequestHandler = (request, _response, next) => {
  try {
    decodeURIComponent(request.url.slice(request.path.length));
  } catch {
    throw new AppError('bad_request', 'The query is not valid percent-encoded UTF-8.');
  }
  next();
};
