// How one drill is run with one squad: its groups, their area and the kit that they take.
import { type Area, areaFor } from '../drills/area';
import { groupCount, groupSizes } from './groups';
import { type KitInUse, kitInUse } from './kit';
import { areaWithin } from './space';
import type { PlannableDrill, Squad } from './terms';

export interface Organization extends KitInUse {
  /** Their sizes, largest first. Empty if the players can't be grouped. */
  groups: number[];
  /** For one group. */
  area: Area | null;
  /** The area is smaller than the drill asks for, so that all groups fit the space. */
  isShrunk: boolean;
  /** How many of the squad play at the same time, if the drill says. */
  playing: number | null;
  obstacle: 'players' | 'equipment' | 'space' | null;
}

/** Groups are split until this share of the squad plays at once. */
const BUSY_ENOUGH = 3 / 4;
/** With a smaller share playing at once, a drill is a queue. */
export const QUEUE_BELOW = 2 / 3;
/** How far a side may shrink. A game adapts to its field better than a drill with set distances. */
const LEAST_SIDE = { game: 0.65, other: 0.8 };

/**
 * Eleven players in a 1v1 for two to five make five groups, so that ten play at once. If the kit or
 * the space does not stretch to five, they make four or three. If nothing works, the result has the
 * fewest groups and names the obstacle.
 */
export function organize(drill: PlannableDrill, squad: Squad): Organization {
  const { playersMin: min, playersMax: max } = drill;
  const fewest = min === null || max === null ? null : groupCount(squad.players, min, max);
  if (min === null || fewest === null)
    return { ...inGroups(drill, squad, [squad.players]), groups: [], obstacle: 'players' };

  const busiest = Math.ceil((BUSY_ENOUGH * squad.players) / (drill.playersAtOnce ?? Infinity));
  const most = Math.min(busiest, Math.floor(squad.players / min));
  for (let count = most; count > fewest; count -= 1) {
    const tried = inGroups(drill, squad, groupSizes(drill, squad.players, count));
    if (!tried.obstacle) return tried;
  }
  return inGroups(drill, squad, groupSizes(drill, squad.players, fewest));
}

function inGroups(drill: PlannableDrill, squad: Squad, groups: number[]): Organization {
  const { playersAtOnce, phase } = drill;
  const { equipment, missing, doneWithout } = kitInUse(drill, groups, squad.equipment ?? null);
  const wanted = areaFor(drill, squad.age, groups[0] ?? 0);
  const least = LEAST_SIDE[phase === 'game' ? 'game' : 'other'];
  const area = squad.space && wanted && areaWithin(squad.space, wanted, groups.length, least);
  const isKitShort = missing > 0 || (!!squad.equipment && !hasKnownKit(drill));
  return {
    groups,
    area: area ?? wanted,
    isShrunk: !!area && area !== wanted,
    playing: playersAtOnce
      ? groups.reduce((sum, it) => sum + Math.min(it, playersAtOnce), 0)
      : null,
    equipment,
    missing,
    doneWithout,
    obstacle: isKitShort ? 'equipment' : squad.space && !area ? 'space' : null,
  };
}

export function hasKnownKit({ equipment }: PlannableDrill): boolean {
  return Object.keys(equipment).length > 0;
}

/** From 0 to 1. A drill that doesn't say how many play at once is taken to keep everyone busy. */
export function activeShare({ playing }: Organization, players: number): number {
  return (playing ?? players) / players;
}

export function isQueue(organization: Organization, players: number): boolean {
  return activeShare(organization, players) < QUEUE_BELOW;
}
