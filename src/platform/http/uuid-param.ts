import { Param, ParseUUIDPipe } from '@nestjs/common';
import { AppError } from '../../kernel/errors';

/** A path parameter that names a row by UUID. Anything else names nothing. */
export function UuidParam(name: string): ParameterDecorator {
  const exceptionFactory = (): AppError => new AppError('not_found', `Nothing has this ${name}.`);
  return Param(name, new ParseUUIDPipe({ exceptionFactory }));
}
