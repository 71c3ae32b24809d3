import { createHash } from 'node:crypto';

/** It has the form of an id, so a phone can send it back. No child's id starts like this. */
const PREFIX = '00000000-0000-8';

/**
 * A match stores each child under an alias of its own, which is a hash of both ids. When a child leaves
 * the roster, nothing leads from the alias to them or to their other matches. The log stays whole, so
 * the others keep their minutes.
 */
export function aliasOf(matchId: string, playerId: string): string {
  if (playerId.startsWith(PREFIX)) return playerId;
  const hash = createHash('sha256').update(`${matchId} ${playerId}`).digest('hex');
  return `${PREFIX}${hash.slice(0, 3)}-8${hash.slice(3, 6)}-${hash.slice(6, 18)}`;
}

/** Turns a match's aliases back into ids. That of a child who has left stays as it is. */
export function resolverFor(
  matchId: string,
  roster: readonly { id: string }[],
): (alias: string) => string {
  const ids = new Map(roster.map(({ id }) => [aliasOf(matchId, id), id]));
  return (alias) => ids.get(alias) ?? alias;
}
