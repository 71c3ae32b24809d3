// Wrong and barely right values for any place that an OpenAPI schema describes.
import fc from 'fast-check';

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  type?: string;
  format?: string;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  maxItems?: number;
}

/** A field at any depth. A number steps into a list. */
export interface Place {
  path: (string | number)[];
  schema: Schema;
}

/** JSON that `JSON.stringify` can't write. */
const RAW = { '@huge': '1e999', '@deep': '['.repeat(5000) + ']'.repeat(5000) };

// prettier-ignore
const NUMBERS = [
  0, -1, 1, 0.5, -0.001, 1e-320, 32_768, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1.7e308, '@huge',
];
// prettier-ignore
const TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud83d', '\ufeff', '\uffff', '\u202eabc', '\u0301', 'İẞﬃ', '\ufdfa', '👨‍👩‍👧', '練習', 'تمرين',
  'a\r\nb', '\t\u001b\u007f', '%', '%zz', '_%\\', "'", '"', '?', '$1 $&', '(*[', 'a & !b:*', '{a,"b}', '{{name}} {{',
  '<b>', '../..', '.', ',', 'null', 'NaN', '-1', '1e3', '99999999999999999999', 'constructor', '__proto__', 'http://',
  'javascript:1', '/media/', '/media/pdf/x.pdf', 'a@b', '@', 'ü@ü.example', '00000000-0000-0000-0000-000000000000',
  '00000000-0000-4000-8000-00000000000g', 'ffffffff-ffff-4fff-bfff-ffffffffffff', 'e30.e30.', 'x'.repeat(3000),
];
// prettier-ignore
const TIMES = [
  '2030-02-30', '2030-13-01', '0000-01-01', '0001-01-01', '1969-12-31', '9999-12-31', '2030-W01-1', '24:00', '23:59', '9:5',
  '0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59', '2030-01-31T24:00:00Z',
  '2030-01-31T23:59:60Z', '2030-01-31T18:00:00', '+275760-09-13T00:00:00Z', 'infinity', 'Mars/Olympus', '+05:30', 'EST',
];
// prettier-ignore
const SHAPES = [
  undefined, null, true, false, [], {}, [null], [[]], [{}], [1, 'a'], { a: { b: {} } }, { length: 1 }, { $ne: '' }, '@deep',
];

const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...TEXTS) },
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
);
const anything = fc.oneof(
  fc.constantFrom<unknown>(...SHAPES),
  fc.constantFrom<unknown>(...NUMBERS, ...TIMES),
  anyText,
  fc.jsonValue({ maxDepth: 2 }),
);

export function toJson(value: unknown) {
  return JSON.stringify(value)?.replace(/"(@huge|@deep)"/g, (_, name) => RAW[name]);
}

/** For an address. Half a character becomes the bytes that a careless client would send. */
export function toUrlPart(value: unknown) {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return /\p{Surrogate}/u.test(text) ? '%ED%A0%BD' : encodeURIComponent(text).slice(0, 9000);
}

export class Schemas {
  constructor(private readonly named: Record<string, Schema>) {}

  resolve(schema: Schema = {}): Schema {
    if (schema.$ref) return this.resolve(this.named[schema.$ref.split('/').at(-1)!]);
    return schema.allOf ? this.resolve(schema.allOf[0]) : schema;
  }

  /** Every field that the schema names, and those that only the example shows, such as a diagram's. */
  places(given: Schema | undefined, example: unknown, path: Place['path'] = []): Place[] {
    const schema = { type: typeof example, ...this.resolve(given) };
    const inner = example && typeof example === 'object' ? example : {};
    const keys = new Set([
      ...Object.keys({ ...schema.properties, ...inner }),
      ...(schema.items ? ['0'] : []),
    ]);
    const isList = schema.items || Array.isArray(example);
    return [...keys].reduce(
      (found, key) => [
        ...found,
        ...this.places(schema.items ?? schema.properties?.[key], inner[key], [
          ...path,
          isList ? Number(key) : key,
        ]),
      ],
      [{ path, schema }] as Place[],
    );
  }

  /** The least that has the right shape. */
  plain(given?: Schema): unknown {
    const schema = this.resolve(given);
    if (schema.enum) return schema.enum[0];
    if (schema.items) return [];
    if (schema.type === 'boolean') return true;
    if (schema.type === 'integer' || schema.type === 'number')
      return Math.min(Math.max(schema.minimum ?? 5, 5), schema.maximum ?? 5);
    if (schema.type === 'string') return 'plain';
    const required = schema.required ?? [];
    return Object.fromEntries(required.map((key) => [key, this.plain(schema.properties?.[key])]));
  }

  /** A copy of the example with one place changed. What leads there is filled in, so that it is valid. */
  spoil(given: Schema | undefined, example: unknown, path: Place['path'], value: unknown): unknown {
    if (path.length === 0) return value;
    const schema = this.resolve(given);
    const [key, ...rest] = path;
    const copy = structuredClone(example ?? this.plain(schema)) as object;
    copy[key] = this.spoil(schema.items ?? schema.properties?.[key], copy[key], rest, value);
    return copy;
  }

  /** Mostly of the right type and at an edge, since those get furthest. */
  values({ schema, path }: Place, realIds: string[]): fc.Arbitrary<unknown> {
    return fc.oneof(anything, {
      weight: 2,
      arbitrary: this.nearlyRight(schema, String(path.at(-1)), realIds),
    });
  }

  private nearlyRight(schema: Schema, name: string, realIds: string[]): fc.Arbitrary<unknown> {
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.type === 'boolean') return fc.boolean();
    if (schema.type === 'integer' || schema.type === 'number') {
      const { minimum = 0, maximum = 2 ** 31 } = schema;
      const edges = fc.constantFrom(minimum, maximum, minimum - 1, maximum + 1, minimum + 0.5);
      return fc.oneof(edges, fc.constantFrom<unknown>(...NUMBERS));
    }
    if (schema.items) {
      const item = fc.oneof(
        fc.constant(this.plain(schema.items)),
        this.nearlyRight(this.resolve(schema.items), name, realIds),
      );
      const length = fc.constantFrom(2, Math.min(schema.maxItems ?? 100, 1000));
      const repeated = fc.tuple(length, item).map(([count, it]) => Array(count).fill(it));
      return fc.oneof(fc.array(item, { maxLength: 3 }), repeated);
    }
    if (schema.type !== 'string') {
      const extra = fc.dictionary(anyText, anything, { maxKeys: 2 });
      return extra.map((fields) => ({ ...(this.plain(schema) as object), ...fields }));
    }
    const longest = fc
      .constantFrom('x', '😀', '\ufdfa', 'a ', '\nx')
      .map((unit) => unit.repeat((schema.maxLength ?? 300) / [...unit].length));
    const isTime = /date|time|^(from|to)$/i.test(`${schema.format ?? name}`) || /date/i.test(name);
    return fc.oneof(
      { weight: 3, arbitrary: anyText },
      { weight: isTime ? 12 : 1, arbitrary: fc.constantFrom(...TIMES) },
      { weight: /id/i.test(name) ? 3 : 1, arbitrary: fc.constantFrom(...realIds) },
      longest,
    );
  }
}

/** A form with this file in it, with the envelope, the file's name or its content damaged. */
export function malformedForms(file: Buffer, fileName: string) {
  const place = fc.nat({ max: file.length - 1 });
  const overwritten = fc.tuple(place, fc.uint8Array({ minLength: 1 })).map(([at, bytes]) => {
    const copy = Buffer.from(file);
    copy.set(bytes.subarray(0, file.length - at), at);
    return copy;
  });
  const head = (name: string, field = 'file') =>
    `--edge\r\nContent-Disposition: form-data; name="${field}"; filename="${name}"\r\n\r\n`;
  const whole = {
    type: 'multipart/form-data; boundary=edge',
    head: head(fileName),
    content: file,
    tail: '\r\n--edge--\r\n',
  };
  const extension = fileName.slice(fileName.lastIndexOf('.'));
  const damage = fc.oneof(
    fc.record({
      type: fc.constantFrom(
        'multipart/form-data',
        'multipart/form-data; boundary=other',
        'multipart/mixed; boundary=edge',
        'application/x-www-form-urlencoded',
        'application/json',
        ';',
      ),
    }),
    fc.record({
      head: fc.constantFrom(
        '',
        '--edge\r\n\r\n',
        '--edge\r\n: \r\n\r\n',
        head(fileName, 'other'),
        head(fileName).replace('; filename', '\r\nContent-Type: application/octet-stream; x'),
        head('').replace('filename=""', "filename*=utf-8''%00%ff%ED%A0%BD"),
        head('').replace('filename=""', "filename*=utf-16le''%3D%D8"),
      ),
    }),
    fc.record({ head: anyText.map((name) => head(name + extension)) }),
    fc.record({ tail: fc.constantFrom('', '\r\n--edge', `\r\n${whole.head}again`) }),
    fc.record({
      content: fc.oneof(
        overwritten,
        place.map((end) => file.subarray(0, end)),
        anyText.map((text) => Buffer.from(text)),
      ),
    }),
  );
  return damage.map((change) => {
    const { type, head, content, tail } = { ...whole, ...change };
    return { type, body: Buffer.concat([Buffer.from(head), content, Buffer.from(tail)]) };
  });
}
