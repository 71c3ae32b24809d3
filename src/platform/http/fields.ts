// Request fields. Each decorator tidies, validates and documents one field.
import { applyDecorators, type Type as Class } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  IsDate,
  isISO8601,
  IsDefined,
  IsEmail,
  IsIn,
  IsInt,
  IsNumber,
  isObject,
  IsObject,
  IsString,
  isTimeZone,
  isUUID,
  Max,
  MaxLength,
  Min,
  MinLength,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { LIMITS } from '../../shared/input/limits';

interface FieldOptions {
  optional?: boolean;
  nullable?: boolean;
  description?: string;
}

function says(expectation: string): { message: string } {
  return { message: `$property ${expectation}.` };
}

export function Field(
  { optional = false, nullable = false, description }: FieldOptions,
  schema: ApiPropertyOptions,
  ...rules: PropertyDecorator[]
): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ ...schema, required: !optional, nullable, description } as ApiPropertyOptions),
    ValidateIf((_, value) => !((optional && value === undefined) || (nullable && value === null))),
    IsDefined(says(optional ? "can't be null" : 'is required')),
    ...rules,
  );
}

export function Tidy(tidy: (value: unknown) => unknown): PropertyDecorator {
  return Transform(({ value }) => tidy(value));
}

/** A rule that names what is wrong with a value, or returns null. */
export function Rule(name: string, faultOf: (value: unknown) => string | null): PropertyDecorator {
  return ValidateBy({
    name,
    validator: {
      validate: (value) => faultOf(value) === null,
      defaultMessage: (given) => `$property ${faultOf(given?.value) ?? ''}.`,
    },
  });
}

function trim(value: unknown): unknown {
  return typeof value === 'string' ? value.trim() : value;
}

function textRules(min: number, max: number): PropertyDecorator[] {
  return [
    IsString(says('must be text')),
    MinLength(min, says(min === 1 ? "can't be empty" : `must be at least ${min} characters long`)),
    MaxLength(max, says(`must be at most ${max} characters long`)),
  ];
}

export function TextField(
  options: FieldOptions & { min?: number; max: number },
): PropertyDecorator {
  const { min = 0, max } = options;
  return Field(options, { type: String, maxLength: max }, Tidy(trim), ...textRules(min, max));
}

/** Never trimmed. A new password has a least length; one that is only being checked has none. */
export function PasswordField(
  use: 'new' | 'current',
  options: FieldOptions = {},
): PropertyDecorator {
  const min = use === 'new' ? LIMITS.passwordMin : 1;
  const schema = { type: String, format: 'password', minLength: min, maxLength: LIMITS.password };
  return Field(options, schema, ...textRules(min, LIMITS.password));
}

export function EmailField(options: FieldOptions = {}): PropertyDecorator {
  return Field(
    options,
    { type: String, format: 'email', maxLength: LIMITS.email },
    Tidy(trim),
    ...textRules(1, LIMITS.email),
    IsEmail({ require_tld: false }, says('must be a valid email address')),
    // A quoted local part could hold line breaks, commas and angle brackets.
    Rule('plainAddress', (value) =>
      /["\s]/.test(String(value)) ? 'must be a valid email address' : null,
    ),
  );
}

/** Items are trimmed and empty ones dropped. */
export function TextListField(
  options: FieldOptions & { items: number; max: number },
): PropertyDecorator {
  const { items, max } = options;
  return Field(
    options,
    { type: [String], maxItems: items },
    Tidy((value) => (Array.isArray(value) ? value.map(trim).filter((item) => item !== '') : value)),
    IsArray(says('must be a list of text')),
    ArrayMaxSize(items, says(`can have at most ${items} items`)),
    IsString({ each: true, ...says('must be a list of text') }),
    MaxLength(max, { each: true, ...says(`can have at most ${max} characters in each item`) }),
  );
}

type NumberOptions = FieldOptions & { min: number; max: number };

function numberField(options: NumberOptions, type: 'integer' | 'number'): PropertyDecorator {
  const { min, max } = options;
  const message = says(
    `must be a ${type === 'integer' ? 'whole ' : ''}number from ${min} to ${max}`,
  );
  return Field(
    options,
    { type, minimum: min, maximum: max },
    type === 'integer' ? IsInt(message) : IsNumber({}, message),
    Min(min, message),
    Max(max, message),
  );
}

export function IntegerField(options: NumberOptions): PropertyDecorator {
  return numberField(options, 'integer');
}

export function DecimalField(options: NumberOptions): PropertyDecorator {
  return numberField(options, 'number');
}

/** An optional whole number in a query string, where an empty value means none. */
export function IntegerParameter(options: NumberOptions): PropertyDecorator {
  const parse = (value: unknown): unknown => {
    if (value === '') return undefined;
    return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  };
  return applyDecorators(Tidy(parse), IntegerField({ ...options, optional: true }));
}

export function BooleanField(options: FieldOptions = {}): PropertyDecorator {
  return Field(options, { type: Boolean }, IsBoolean(says('must be true or false')));
}

/** An optional `true` or `false` in a query string. */
export function FlagParameter(options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    Tidy((value) => (value === 'true' || value === 'false' ? value === 'true' : value)),
    BooleanField({ ...options, optional: true }),
  );
}

export function ChoiceField(
  choices: readonly string[],
  options: FieldOptions = {},
): PropertyDecorator {
  const rule = IsIn(choices, says(`must be one of ${choices.join(', ')}`));
  return Field(options, { type: String, enum: [...choices] }, rule);
}

export function ObjectField(type: Class, options: FieldOptions = {}): PropertyDecorator {
  const message = says('must be an object');
  return Field(
    options,
    { type },
    Type(() => type),
    IsObject(message),
    ValidateNested(message),
  );
}

export function ObjectListField(
  type: Class,
  options: FieldOptions & { items: number },
): PropertyDecorator {
  const { items } = options;
  return Field(
    options,
    { type: [type], maxItems: items },
    Type(() => type),
    Rule('list', (value) => {
      if (!Array.isArray(value) || !value.every(isObject)) return 'must be a list of objects';
      return value.length > items ? `can have at most ${items} items` : null;
    }),
    ValidateNested({ each: true }),
  );
}

/** Text of a fixed form. An empty form field counts as null. */
export function FormattedField(
  options: FieldOptions,
  expectation: string,
  isValid: (text: string) => boolean,
): PropertyDecorator {
  return Field(
    { description: `It ${expectation}.`, ...options },
    { type: String },
    Tidy((value) => (value === '' ? null : value)),
    Rule('format', (value) => (typeof value === 'string' && isValid(value) ? null : expectation)),
  );
}

function isDay(value: unknown): boolean {
  const isWritten = typeof value === 'string' && /^2\d{3}-\d\d-\d\d$/.test(value);
  return isWritten && isISO8601(value, { strict: true });
}

export function DayField(options: FieldOptions = {}): PropertyDecorator {
  return FormattedField(options, 'must be a date from the year 2000 on, such as 2030-01-31', isDay);
}

export function DayListField(options: FieldOptions & { items: number }): PropertyDecorator {
  const { items } = options;
  return Field(
    options,
    { type: [String], maxItems: items },
    Rule('days', (value) => {
      if (!Array.isArray(value) || !value.every(isDay))
        return 'must be a list of dates, such as 2030-01-31';
      return value.length > items ? `can have at most ${items} items` : null;
    }),
  );
}

export function ClockTimeField(options: FieldOptions = {}): PropertyDecorator {
  return FormattedField(options, 'must be a time such as 18:30', (text) =>
    /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
  );
}

export function TimeZoneField(options: FieldOptions = {}): PropertyDecorator {
  return applyDecorators(
    TextField({ ...options, max: 100 }),
    Rule('timeZone', (value) => {
      // Newer versions of Node also take offsets such as +01:00, which PostgreSQL reads the other way round.
      const isNamed = typeof value === 'string' && /^[a-z]/i.test(value) && isTimeZone(value);
      return isNamed ? null : 'must be the name of a time zone, such as America/Los_Angeles';
    }),
  );
}

/** In lower case, as the database gives ids back. */
export function UuidField(options: FieldOptions = {}): PropertyDecorator {
  return Field(
    options,
    { type: String, format: 'uuid' },
    Tidy((value) => (typeof value === 'string' ? value.toLowerCase() : value)),
    Rule('uuid', (value) => (isUUID(value) ? null : 'must be an id')),
  );
}

/** A moment in ISO 8601. It must name its offset, so that no time zone has to be guessed. */
export function TimeField(options: FieldOptions = {}): PropertyDecorator {
  const parse = (value: unknown): unknown => {
    const isTime =
      isISO8601(value, { strict: true }) &&
      /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/.test(String(value));
    const time = isTime ? new Date(String(value)) : null;
    // The offset can carry it into a year that the database would not read back from ISO 8601.
    return time && time.getUTCFullYear() >= 1 && time.getUTCFullYear() <= 9999 ? time : value;
  };
  const rule = IsDate(says('must be a time with its offset, such as 2030-01-31T18:00:00Z'));
  return Field(options, { type: String, format: 'date-time' }, Tidy(parse), rule);
}
