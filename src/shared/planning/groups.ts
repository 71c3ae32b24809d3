import type { OddRole } from '../drills/terms';
import type { PlannableDrill } from './terms';

export type Role = Exclude<OddRole, 'none'>;

export const ROLE_MEANINGS: Record<Role, string> = {
  neutral: 'one player is neutral and plays for whichever team has the ball',
  server: 'one player is the server and feeds the balls in, swapping every few turns',
  // Worded for several players, because a drill with three teams can leave two over.
  rotating: 'any spare player swaps in at every turn or break',
};

/** The fewest groups that hold everyone, or null if no number does. Fewer groups need less kit. */
export function groupCount(players: number, min: number, max: number): number | null {
  const count = Math.ceil(players / max);
  return count * min <= players ? count : null;
}

/** The sizes of `count` groups, largest first. They are as equal as they can be while keeping sides even. */
export function groupSizes(drill: PlannableDrill, players: number, count: number): number[] {
  const [min, max] = [drill.playersMin ?? 1, drill.playersMax ?? players];
  const sizes: number[] = [];
  for (let at = 0; at < count; at += 1) sizes.push(Math.ceil((players - at) / count));
  // In a drill made for even sides, ten play as 6 and 4 rather than with two players left over.
  if (count > 1 && min % 2 === 0 && drill.oddRole !== 'none') {
    const odd = sizes.flatMap((size, at) => (size % 2 === 1 && size < max ? [{ size, at }] : []));
    for (const [index, { size, at }] of odd.slice(0, odd.length - (odd.length % 2)).entries())
      sizes[at] = size + (index % 2 === 0 ? 1 : -1);
  }
  return sizes.sort((a, b) => b - a);
}

/** What the odd player in a group does, or null if the group has none. */
export function roleIn(drill: PlannableDrill, size: number): Role | null {
  const role = oddRoleOf(drill);
  // A group of the drill's minimum size needs every player, so none is spare.
  if (!role || size % 2 === 0 || size <= (drill.playersMin ?? 1)) return null;
  return mayBeThreeTeams(drill, role, size) ? null : role;
}

function oddRoleOf({ oddRole, categories, phase }: PlannableDrill): Role | null {
  if (oddRole) return oddRole === 'none' ? null : oddRole;
  const isAbout = (...topics: string[]): boolean => topics.some((it) => categories.includes(it));
  if (phase === 'game' || isAbout('Possession', 'Rondos')) return 'neutral';
  return isAbout('Shooting', 'Crossing') ? 'server' : 'rotating';
}

/**
 * Nine players in a three-team drill make three teams of three, so nobody is left over. A drill
 * doesn't say how many teams it has, so this guesses from its smallest and largest group. When in
 * doubt it names no spare player: the drill's own setup still says what one would do.
 */
function mayBeThreeTeams(drill: PlannableDrill, role: Role, size: number): boolean {
  const { playersMin: min, playersMax: max } = drill;
  if (min === null || max === null || size < 9 || size % 3 !== 0) return false;
  if (min % 2 === 1) return true;
  // A drill with a neutral player or a server has two sides, so it can't have three teams.
  return role === 'rotating' && (min % 3 === 0 || max % 2 === 1);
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
  const words = ROLE_MEANINGS[role];
  if (sizes.length === 1) return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  return `In ${odd.length === 1 ? 'the' : 'each'} group of ${which}, ${words}.`;
}
