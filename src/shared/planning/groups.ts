import type { OddRole } from '../drill-terms';
import type { PlannableDrill } from './terms';

export type Role = Exclude<OddRole, 'none'>;

export const ROLE_MEANINGS: Record<Role, string> = {
  neutral: 'plays for whichever team has the ball',
  server: 'feeds the balls in, swapping every few turns',
  rotating: 'swaps in at every turn or break',
};

/** The fewest groups that hold everyone, which also takes the least kit. Null if there are none. */
export function groupCount(players: number, min: number, max: number): number | null {
  const count = Math.ceil(players / max);
  return count * min <= players ? count : null;
}

/** The groups' sizes, largest first and as near to each other as even sides allow. */
export function fitGroups(drill: PlannableDrill, players: number): number[] | null {
  const { playersMin: min, playersMax: max } = drill;
  const count = min === null || max === null ? null : groupCount(players, min, max);
  if (min === null || max === null || count === null) return null;

  const sizes = Array.from({ length: count }, (_, at) => Math.ceil((players - at) / count));
  // In a drill made for even sides, ten play as 6 and 4 rather than with two players left over.
  if (min % 2 === 0 && drill.oddRole !== 'none') {
    const odd = sizes.flatMap((size, at) => (size % 2 === 1 && size < max ? [{ size, at }] : []));
    for (const [index, { size, at }] of odd.slice(0, odd.length - (odd.length % 2)).entries())
      sizes[at] = size + (index % 2 === 0 ? 1 : -1);
  }
  return sizes.sort((a, b) => b - a);
}

/** What the odd player in a group does, or null if the group has none. */
export function roleIn(drill: PlannableDrill, size: number): Role | null {
  if (size % 2 === 0 || size === 1 || drill.oddRole === 'none') return null;
  if (drill.oddRole) return drill.oddRole;
  const isAbout = (...topics: string[]): boolean =>
    topics.some((topic) => drill.categories.includes(topic));
  if (drill.phase === 'game' || isAbout('Possession', 'Rondos')) return 'neutral';
  return isAbout('Shooting', 'Crossing') ? 'server' : 'rotating';
}

/** Such as "1 group of 9" or "2 groups of 6 and 1 of 5". */
export function describeGroups(sizes: number[]): string {
  const parts = [...new Set(sizes)].map((size, at) => {
    const count = sizes.filter((it) => it === size).length;
    return `${count}${at > 0 ? '' : count === 1 ? ' group' : ' groups'} of ${size}`;
  });
  return new Intl.ListFormat('en').format(parts);
}

/** Such as "In the group of 5, one player is neutral and plays for …", or null without odd players. */
export function describeRoles(drill: PlannableDrill, sizes: number[]): string | null {
  const odd = sizes.filter((size) => roleIn(drill, size));
  const role = roleIn(drill, odd[0] ?? 0);
  if (!role) return null;
  const which = new Intl.ListFormat('en').format([...new Set(odd)].map(String));
  const who =
    sizes.length === 1 ? 'One' : `In ${odd.length === 1 ? 'the' : 'each'} group of ${which}, one`;
  return `${who} player is ${role === 'server' ? 'the server' : role} and ${ROLE_MEANINGS[role]}.`;
}
