import { type ArgumentMetadata, type ValidationError, ValidationPipe } from '@nestjs/common';
import { AppError, type FieldError, invalidField, invalidFields } from '../../kernel/errors';

const DEEPEST_NESTING = 20;
const MOST_KEYS = 1000;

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
    if (metadata.type === 'body' && Array.isArray(value)) {
      throw new AppError('validation_failed', 'The body must be a JSON object, not a list.');
    }
    assertStorable(value, metadata.data ? [metadata.data] : []);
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
function assertStorable(value: unknown, path: string[]): void {
  const refuse = (fault: string): never => {
    const field = path[0] ?? 'body';
    throw invalidField(field, `${field} ${fault}.`);
  };
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse('contains a NUL character');
    if (/\p{Surrogate}/u.test(value)) refuse('contains an incomplete Unicode character');
  } else if (typeof value === 'object' && value !== null) {
    if (path.length > DEEPEST_NESTING) refuse(`is nested more than ${DEEPEST_NESTING} levels deep`);
    const entries = Object.entries(value);
    if (!Array.isArray(value) && entries.length > MOST_KEYS)
      refuse(`has more than ${MOST_KEYS} fields`);
    for (const [key, item] of entries) {
      assertStorable(key, path);
      assertStorable(item, [...path, key]);
    }
  }
}
