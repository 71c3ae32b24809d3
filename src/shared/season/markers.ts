import { LIMITS } from '../input/limits';
import { itemsOf, MAKESHIFT } from '../planning/kit';
import type { Squad } from '../planning/terms';

/** With fewer, too few drills fit for a season to be varied and keep to its topics. */
function markersFor(players: number): number {
  return players <= 16 ? 20 : players <= 24 ? 40 : 60;
}

/** A team that is short of cones makes up the number as a coach would, with what lies around. */
export function withEnoughMarkers<T extends Squad>(squad: T): T {
  if (!squad.equipment) return squad;
  const have = itemsOf(squad.equipment);
  const lacking = markersFor(squad.players) - (have.get('cones') ?? 0);
  const isFull = Object.keys(squad.equipment).length >= LIMITS.equipmentItems;
  if (lacking <= 0 || have.has(MAKESHIFT) || isFull) return squad;
  return { ...squad, equipment: { ...squad.equipment, [MAKESHIFT]: lacking } };
}
