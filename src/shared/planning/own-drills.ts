import { fits } from './fit';
import type { PlannableDrill, Squad } from './terms';

/**
 * The drills to plan from for a coach who has their own. A copy that fits the squad takes the place
 * of its source, so that a practice does not have the same drill twice.
 */
export function withOwnDrills<T extends PlannableDrill>(
  library: readonly T[],
  own: readonly T[],
  squad: Squad,
): { drills: readonly T[]; replaced: readonly T[] } {
  if (own.length === 0) return { drills: library, replaced: [] };
  const sources = new Set(
    own.map((it) => it.own?.source?.id && fits(it, squad) && it.own.source.id),
  );
  const all = [...library, ...own];
  return {
    drills: all.filter(({ id }) => !sources.has(id)),
    replaced: all.filter(({ id }) => sources.has(id)),
  };
}
