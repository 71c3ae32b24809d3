// Which child plays in which group. It depends only on its input, so two phones show the same groups.
import { type Role, roleIn } from '../planning/groups';
import { organize } from '../planning/organization';
import { chance } from '../planning/preferences';
import type { PlannableDrill, Squad } from '../planning/terms';
import { Mixer } from './mixer';

export interface NamedGroup {
  /** The ids of its players, without the spare. A game has two sides, and any other drill one. */
  sides: string[][];
  spare: { playerId: string; role: Role } | null;
}

/** How often each child has been the spare, by their id. A child who is not listed never was. */
export type SpareTurns = Readonly<Record<string, number>>;

interface BlockToName {
  drill: PlannableDrill | null;
  /** Who was there when the block began. Leave it out for a block that is still to come. */
  beganWith?: readonly string[] | null;
}

interface PracticeToName {
  id: string;
  squad: Omit<Squad, 'players'>;
  blocks: readonly BlockToName[];
  /** The ids of the children who are there now, in the order in which they came. */
  present: readonly string[];
  /** In the season's earlier practices. */
  spareTurns: SpareTurns;
}

/** A block before its groups are filled. `sides` has the size of each side. */
interface Layout {
  groups: { sides: number[]; spare: NamedGroup['spare'] }[];
  /** All but the spares. */
  others: string[];
}

/**
 * The groups of every block, in order. A block has none if it has no drill, or if the children who
 * began it can't be grouped for that drill.
 */
export function nameGroups(practice: PracticeToName): NamedGroup[][] {
  const mixer = new Mixer();
  return layOut(practice).map(({ groups, others }, at) => {
    const sizes = groups.map(({ sides }) => sides);
    const dealt = mixer.deal(shuffled(others, `${practice.id} block ${at}`), sizes);
    const named = groups.map(({ spare }, place) => ({ sides: dealt[place] ?? [], spare }));
    const drill = practice.blocks[at]?.drill;
    return drill ? carryOn(named, drill, practice.present) : named;
  });
}

/** The turns as the spare once this practice is over. */
export function spareTurnsAfter(practice: PracticeToName): SpareTurns {
  const turns = { ...practice.spareTurns };
  for (const { spare } of layOut(practice).flatMap(({ groups }) => groups))
    if (spare) turns[spare.playerId] = (turns[spare.playerId] ?? 0) + 1;
  return turns;
}

export function playersIn({ sides, spare }: NamedGroup): string[] {
  return [...sides.flat(), ...(spare ? [spare.playerId] : [])];
}

/** The same order for the same ids and seed, in whatever order they are given. */
function shuffled(ids: readonly string[], seed: string): string[] {
  return ids
    .map((id) => ({ id, lot: chance(`${seed} ${id}`) }))
    .sort((a, b) => a.lot - b.lot || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

/** Sizes each block's groups, and gives the spare roles to those who have had the fewest. */
function layOut({ id, squad, blocks, present, spareTurns }: PracticeToName): Layout[] {
  const turns = new Map(Object.entries(spareTurns));
  const turnsOf = (playerId: string): number => turns.get(playerId) ?? 0;
  return blocks.map(({ drill, beganWith }) => {
    const there = beganWith ?? present;
    if (!drill || there.length === 0) return { groups: [], others: [] };
    const others = shuffled(there, `${id} spares`).sort((a, b) => turnsOf(a) - turnsOf(b));
    const groups = organize(drill, { ...squad, players: there.length }).groups.map((size) => {
      const role = roleIn(drill, size);
      const playerId = role && others.shift();
      if (!playerId) return { sides: sideSizes(drill, size), spare: null };
      turns.set(playerId, turnsOf(playerId) + 1);
      return { sides: sideSizes(drill, size - 1), spare: { playerId, role } };
    });
    return { groups, others };
  });
}

function sideSizes({ phase }: PlannableDrill, players: number): number[] {
  return phase === 'game' ? [Math.ceil(players / 2), Math.floor(players / 2)] : [players];
}

/** Takes out who has left and adds who came late, while everybody else stays in their group. */
function carryOn(
  began: NamedGroup[],
  drill: PlannableDrill,
  present: readonly string[],
): NamedGroup[] {
  const known = new Set(began.flatMap(playersIn));
  const groups = began.map((group) => without(group, drill, present));
  for (const playerId of present.filter((id) => !known.has(id))) {
    const [group] = groups.toSorted((a, b) => crowding(a, drill) - crowding(b, drill));
    if (group) groups[groups.indexOf(group)] = joined(group, drill, playerId);
  }
  return groups.filter((group) => playersIn(group).length > 0);
}

/** A late child goes where there is room, to an odd group if there is one, and then to the smallest. */
function crowding(group: NamedGroup, { playersMax }: PlannableDrill): number {
  const size = playersIn(group).length;
  const isFull = size === 0 || size >= (playersMax ?? Infinity);
  return (isFull ? 1000 : 0) + (size % 2 === 0 ? 100 : 0) + size;
}

/** The spare and the newcomer even each other out. Without a spare, the newcomer may become one. */
function joined(group: NamedGroup, drill: PlannableDrill, playerId: string): NamedGroup {
  const role = roleIn(drill, playersIn(group).length + 1);
  if (role) return { sides: group.sides, spare: { playerId, role } };
  const joining = group.spare ? [group.spare.playerId, playerId] : [playerId];
  return { sides: joining.reduce(onSmallestSide, group.sides), spare: null };
}

/** The spare takes the place of a child who has left. One changes sides only if those are uneven. */
function without(group: NamedGroup, drill: PlannableDrill, present: readonly string[]): NamedGroup {
  const left = playersIn(group).filter((id) => present.includes(id));
  if (left.length === playersIn(group).length) return group;
  const sides = group.sides.map((side) => side.filter((id) => present.includes(id)));
  const role = roleIn(drill, left.length);
  const most = Math.ceil((left.length - (role ? 1 : 0)) / sides.length);
  const kept = sides.map((side) => side.slice(0, most));
  const loose = left.filter((id) => !kept.flat().includes(id));
  const playerId = role && loose.pop();
  return { sides: loose.reduce(onSmallestSide, kept), spare: playerId ? { playerId, role } : null };
}

function onSmallestSide(sides: string[][], playerId: string): string[][] {
  const sizes = sides.map((side) => side.length);
  const at = sizes.indexOf(Math.min(...sizes));
  return sides.with(at, [...(sides[at] ?? []), playerId]);
}
