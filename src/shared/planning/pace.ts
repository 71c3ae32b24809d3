// The rules that keep children playing and not waiting.
import { activeShare, isQueue, QUEUE_BELOW } from './organization';
import type { Candidate } from './preferences';
import type { Squad } from './terms';

/** Up to this age, two thirds of the children are playing, averaged over the practice. */
const YOUNG_UP_TO = 10;

/** Whether a practice has no two queues in a row, and keeps young children busy enough. */
export function keepsPace(
  blocks: readonly (Candidate & { minutes: number })[],
  { age, players }: Squad,
): boolean {
  const queues = blocks.map(({ organization }) => isQueue(organization, players));
  if (queues.some((it, at) => it && queues[at + 1])) return false;
  return age > YOUNG_UP_TO || averageActiveShare(blocks, players) >= QUEUE_BELOW - 1e-9;
}

/** The share of the squad that is playing, averaged over the minutes of a practice. */
export function averageActiveShare(
  blocks: readonly (Candidate & { minutes: number })[],
  players: number,
): number {
  const total = blocks.reduce((sum, { minutes }) => sum + minutes, 0);
  return (
    blocks.reduce((sum, it) => sum + it.minutes * activeShare(it.organization, players), 0) / total
  );
}
