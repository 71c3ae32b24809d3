import { candidateFor, mayFit } from './fit';
import { isQueue } from './organization';
import { appealOf, type Candidate, type Taste } from './preferences';
import type { PlannableDrill, Squad } from './terms';

const LENGTH = 30;

/**
 * The most appealing drills that fit the squad. Organizing a drill costs far more than scoring it,
 * so in a large library only these are organized. Queues don't count towards the list's length.
 */
export function shortlist<T extends PlannableDrill>(
  drills: readonly T[],
  squad: Squad,
  taste: Taste,
): Candidate<T>[] {
  const ranked = drills
    .filter((drill) => mayFit(drill, squad))
    .map((drill) => ({ drill, appeal: appealOf(drill, taste) }))
    .sort((a, b) => b.appeal - a.appeal || (a.drill.id < b.drill.id ? -1 : 1));
  const listed: Candidate<T>[] = [];
  let queues = 0;
  for (const { drill } of ranked) {
    const candidate = candidateFor(drill, squad);
    if (!candidate) continue;
    if (isQueue(candidate.organization, squad.players)) {
      if (queues === LENGTH) continue;
      queues += 1;
    }
    if (listed.push(candidate) - queues === LENGTH) break;
  }
  return listed;
}
