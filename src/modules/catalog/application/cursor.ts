import { invalidField } from '../../../kernel/errors';
import type { Position } from '../domain/drill-index';

export function toCursor(position: Position): string {
  return Buffer.from(position.join('.')).toString('base64url');
}

export function fromCursor(cursor: string): Position {
  const match = /^(\d)\.(-?\d{1,15})\.(\d{1,9})$/.exec(Buffer.from(cursor, 'base64url').toString());
  if (!match) throw invalidField('cursor', "cursor must be an earlier page's nextCursor.");
  return [Number(match[1]), Number(match[2]), Number(match[3])];
}
