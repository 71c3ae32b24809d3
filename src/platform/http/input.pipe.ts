import { type ArgumentMetadata, type ValidationError, ValidationPipe } from '@nestjs/common';
import { AppError, type FieldError, invalidField, invalidFields } from '../../kernel/errors';
import { NOT_JSON } from './body';

const DEEPEST_NESTING = 20;
const MOST_KEYS = 1000;
const MOST_VALUES = 50_000;

/** Checks every body, query and path parameter. Fields that a route does not know are dropped. */
export class InputPipe extends ValidationPipe {
  constructor() {
    super({
      transform: true,
      whitelist: true,
      stopAtFirstError: true,
      exceptionFactory: (errors) => invalidFields(errors.flatMap((error) => flatten(error))),
    });
  }

  override transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (metadata.type === 'custom') return Promise.resolve(value);
    if (value === NOT_JSON) {
      throw new AppError(
        'bad_request',
        'Send the body as JSON, with Content-Type: application/json.',
      );
    }
    if (metadata.type === 'body' && Array.isArray(value)) {
      throw new AppError('validation_failed', 'The body must be a JSON object, not a list.');
    }
    assertStorable(value, metadata.data ? [metadata.data] : [], { values: 0 });
    return super.transform(value, metadata);
  }
}

function flatten(error: ValidationError, parent = ''): FieldError[] {
  const field = parent + error.property;
  const [message] = Object.values(error.constraints ?? {});
  if (message) return [{ field, message: parent + message }];
  return (error.children ?? []).flatMap((child) => flatten(child, `${field}.`));
}

/** Refuses what PostgreSQL can't store, and shapes that would make validation itself slow. */
function assertStorable(value: unknown, path: string[], seen: { values: number }): void {
  const refuse = (fault: string): never => {
    const field = path[0] ?? 'body';
    throw invalidField(field, `${field} ${fault}.`);
  };
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('contains a NUL character');
    if (/\p{Surrogate}/u.test(value)) refuse('contains an incomplete Unicode character');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length > DEEPEST_NESTING) refuse(`is nested more than ${DEEPEST_NESTING} levels deep`);
    const size = Array.isArray(value) ? value.length : Object.keys(value).length;
    if (!Array.isArray(value) && size > MOST_KEYS) refuse(`has more than ${MOST_KEYS} fields`);
    seen.values += size;
    if (seen.values > MOST_VALUES)
      refuse(`has more than ${MOST_VALUES.toLocaleString('en')} values`);
    for (const [key, item] of Object.entries(value)) {
      // Validation would drop these without a word, and the save would seem to have worked.
      if (key in Object.prototype || key === 'prototype')
        refuse(`can't have a field named "${key}"`);
      assertStorable(key, path, seen);
      assertStorable(item, [...path, key], seen);
    }
  }
}
