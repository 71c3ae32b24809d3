import { describeGroups } from './groups';
import { organize } from './organization';
import { swapsFor } from './swaps';
import type { PlannableDrill, Squad, Wish } from './terms';

/** A block at the field. Both drills are null in a free-text block. */
interface FieldBlock<T> {
  /** `planned` is the plan's drill. `drill` is the one being played, which may be a swap. */
  planned: T | null;
  drill: T | null;
}

interface Change {
  /** The block's index. */
  at: number;
  kind: 'regrouped' | 'swapped' | 'no-fit';
  message: string;
}

interface Refitting<T, Block> {
  blocks: Block[];
  /** The index of the first block that is not over. Those before it are left alone. */
  from: number;
  reserves: readonly T[];
  /** The squad as it was, and how many players there are now. */
  squad: Wish;
  players: number;
}

/**
 * Refits the rest of a practice to a new number of players. A drill that no longer fits is swapped,
 * and comes back once it fits again. If nothing can replace it, it stays with a warning.
 */
export function refit<T extends PlannableDrill, Block extends FieldBlock<T>>({
  blocks,
  from,
  reserves,
  squad,
  players,
}: Refitting<T, Block>): { blocks: Block[]; changes: Change[] } {
  const present = { ...squad, players };
  // Only the number of players causes a swap. The coach may have picked a drill knowing that its
  // ages or kit don't match.
  const stopsFitting = (drill: T): boolean => isSpoiltByHeadcount(drill, present);
  const taken = new Set(blocks.flatMap((it) => [it.planned?.id ?? [], it.drill?.id ?? []].flat()));
  const changes: Change[] = [];

  const refitted = blocks.map((block, at) => {
    const { planned, drill } = block;
    if (at < from || !drill) return block;
    let next: T | undefined = planned && !stopsFitting(planned) ? planned : drill;
    if (stopsFitting(next)) {
      const vacancy = { drill: planned ?? drill, phase: drill.phase, taken };
      [next] = swapsFor(reserves, vacancy, present, 1);
    }
    if (next && next.id !== drill.id) {
      if (drill.id !== planned?.id) taken.delete(drill.id);
      taken.add(next.id);
    }
    const change = changeOf(drill, next, planned, squad, present);
    if (change) changes.push({ at, ...change });
    return next ? { ...block, drill: next } : block;
  });
  return { blocks: refitted, changes };
}

/**
 * True if the players can't be grouped, or there is kit and room for one group but not for all. A
 * drill that lacks them even for one group would not fit any number of players, so it is not swapped.
 */
function isSpoiltByHeadcount(drill: PlannableDrill, present: Squad): boolean {
  if (drill.playersMin === null || drill.playersMax === null) return false;
  const { obstacle } = organize(drill, present);
  if (obstacle === null || obstacle === 'players') return obstacle === 'players';
  return organize(drill, { ...present, players: drill.playersMin }).obstacle === null;
}

function changeOf(
  drill: PlannableDrill,
  next: PlannableDrill | undefined,
  planned: PlannableDrill | null,
  before: Squad,
  present: Squad,
): Omit<Change, 'at'> | null {
  const { obstacle } = organize(drill, present);
  const why =
    obstacle !== 'players'
      ? `There isn't enough ${obstacle === 'space' ? 'room' : 'kit'} for ${present.players} players.`
      : `${present.players} players don't make groups of ${drill.playersMin} to ${drill.playersMax}.`;
  if (!next) {
    const message = `${drill.title} no longer fits. ${why} No other drill here fits either, so adapt it or skip it.`;
    return { kind: 'no-fit', message };
  }
  const groups = describeGroups(organize(next, present).groups);
  if (next.id !== drill.id) {
    const message =
      next.id === planned?.id
        ? `${next.title} is back in place of ${drill.title}, in ${groups}.`
        : `${drill.title} no longer fits. ${why} Play ${next.title} instead, in ${groups}.`;
    return { kind: 'swapped', message };
  }
  const earlier = describeGroups(organize(drill, before).groups);
  if (groups === earlier || !groups) return null;
  const message = `${drill.title}: ${groups}${earlier ? ` instead of ${earlier}` : ''}.`;
  return { kind: 'regrouped', message };
}
