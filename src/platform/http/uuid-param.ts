import { Param, ParseUUIDPipe } from '@nestjs/common';
import { AppError } from '../../kernel/errors';

/** The database takes an id in either case, but code compares it with the lower case that it gives back. */
const LOWER_CASE = { transform: (id: string): string => id.toLowerCase() };

/** A path parameter that names a row by UUID. Anything else names nothing. */
export function UuidParam(name: string): ParameterDecorator {
  const exceptionFactory = (): AppError => new AppError('not_found', `Nothing has this ${name}.`);
  return Param(name, new ParseUUIDPipe({ exceptionFactory }), LOWER_CASE);
}
