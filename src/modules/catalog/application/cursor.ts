import { invalidField } from '../../../kernel/errors';
import type { Sort } from '../../../shared/drills/filters';
import type { Position } from '../domain/search/order';

export function toCursor([key, date, uid]: Position): string {
  const text = `${typeof key === 'string' ? `"${key}"` : key}.${date}.${uid}`;
  return Buffer.from(text).toString('base64url');
}

export function fromCursor(cursor: string, sort?: Sort): Position {
  const text = Buffer.from(cursor, 'base64url').toString();
  const match = /^(?:(-?\d{1,9})|"(.*)")\.(-?\d{1,15})\.(\d{1,9})$/s.exec(text);
  if (!match || (sort === 'title') !== (match[2] !== undefined))
    throw invalidField('cursor', "cursor must be an earlier page's nextCursor.");
  return [match[2] ?? Number(match[1]), Number(match[3]), Number(match[4])];
}
