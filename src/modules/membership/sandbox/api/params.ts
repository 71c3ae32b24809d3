import type Stripe from 'stripe';
import { noSuch, SandboxError } from '../errors';

export const PAGING = ['limit', 'starting_after'];
export const MOST_TRIAL_DAYS = 730;
export const LAST_TIME = 253_402_300_799;

export function invalid(param: string, problem: string): SandboxError {
  return new SandboxError(`Invalid ${param}: ${problem}`, { param });
}

/** A request's parameters, under the flat names they travel by, such as `line_items[0][price]`. */
export class Params {
  private readonly values: URLSearchParams;

  /** In `accepted`, `metadata[*]` stands for any one key of `metadata`. */
  constructor(encoded: string, accepted: string[]) {
    this.values = new URLSearchParams(encoded);
    for (const param of this.values.keys()) {
      if (!accepted.includes(param) && !accepted.includes(param.replace(/\[[^[\]]*]$/, '[*]'))) {
        throw new SandboxError(`Received unknown parameter: ${param}`, {
          code: 'parameter_unknown',
          param,
        });
      }
    }
  }

  /** The same for equal parameters in any order. */
  fingerprint(): string {
    const sorted = new URLSearchParams(this.values);
    sorted.sort();
    return sorted.toString();
  }

  /** For a field that can be cleared: the SDK sends null as an empty string. */
  clearable(name: string): string | null | undefined {
    const value = this.values.get(name) ?? undefined;
    return value === '' ? null : value;
  }

  text(name: string): string | undefined {
    const value = this.clearable(name);
    if (value !== null) return value;
    throw new SandboxError(`${name} cannot be empty.`, {
      code: 'parameter_invalid_empty',
      param: name,
    });
  }

  required(name: string): string {
    const value = this.text(name);
    if (value !== undefined) return value;
    throw new SandboxError(`Missing required param: ${name}.`, {
      code: 'parameter_missing',
      param: name,
    });
  }

  oneOf(name: string, choices: string[]): string | undefined {
    const value = this.text(name);
    if (value === undefined || choices.includes(value)) return value;
    throw invalid(name, `must be one of ${choices.join(', ')}`);
  }

  flag(name: string): boolean | undefined {
    const value = this.oneOf(name, ['true', 'false']);
    return value === undefined ? undefined : value === 'true';
  }

  integer(name: string, min: number, max: number): number | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw invalid(name, `must be a whole number from ${min} to ${max}`);
  }

  url(name: string): string | undefined {
    const value = this.text(name);
    if (value === undefined || (/^https?:\/\//i.test(value) && URL.canParse(value))) return value;
    throw new SandboxError('Not a valid URL', { code: 'url_invalid', param: name });
  }

  /** Merged into `current`, where an empty value removes its key. */
  metadata(name: string, current: Stripe.Metadata = {}): Stripe.Metadata {
    const merged = new Map([...Object.entries(current), ...this.under(name)]);
    return Object.fromEntries([...merged].filter(([, value]) => value !== ''));
  }

  expand(expandable: string[], prefix = ''): string[] {
    return this.under('expand').map(([, path]) => {
      const field = expandable.find((candidate) => prefix + candidate === path);
      if (field === undefined) throw invalid('expand', `${path} cannot be expanded`);
      return field;
    });
  }

  /** One page of `rows`, newest first. The cursor holds even if its row no longer matches. */
  page<Row extends { id: string }>(
    url: string,
    rows: Row[],
    matches: (row: Row) => boolean,
  ): Stripe.ApiList<Row> {
    const limit = this.integer('limit', 1, 100) ?? 10;
    const after = this.text('starting_after');
    const end = after === undefined ? rows.length : rows.findIndex(({ id }) => id === after);
    if (after !== undefined && end < 0) throw noSuch('object', after, 'starting_after');
    const found = rows.slice(0, end).filter(matches).reverse();
    return { object: 'list', url, has_more: found.length > limit, data: found.slice(0, limit) };
  }

  private under(name: string): [key: string, value: string][] {
    return [...this.values]
      .filter(([param]) => param.startsWith(`${name}[`))
      .map(([param, value]) => [param.slice(name.length + 1, -1), value]);
  }
}
