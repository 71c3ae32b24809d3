import { isQueue } from './organization';
import { best, type Candidate, scoreOf, type Taste, tasteFor } from './preferences';
import { shortlist } from './shortlist';
import type { PlannableDrill, Wish } from './terms';
import { isOnTopic } from './topics';

export interface BetterDrill {
  id: string;
  title: string;
  /** The id of the drill whose place it would take. */
  insteadOf: string;
  /** What makes it better, as the end of a sentence that starts with its title. */
  reason: string;
}

const MOST = 3;

/** The ways in which a block can fall short, the most important first. */
function shortcomingsOf({ drill, organization }: Candidate, taste: Taste): boolean[] {
  return [
    taste.isTopicAsked && !isOnTopic(drill, taste.topic, taste.problem),
    isQueue(organization, taste.players),
    taste.recent.has(drill.id),
  ];
}

/**
 * The Pro drills that would fit a free member's practice better. One is named only if it fits the
 * squad, mends a shortcoming of a block of its phase, and has none that the block lacks. So a
 * practice that is on topic, keeps everyone busy and repeats nothing gets none.
 */
export function betterWithPro(
  blocks: readonly Candidate[],
  proDrills: readonly PlannableDrill[],
  wish: Wish,
  recent: ReadonlySet<string>,
): BetterDrill[] {
  const taste = { ...tasteFor(wish), recent };
  const lists = new Map<unknown, Candidate[]>();
  const named: BetterDrill[] = [];
  for (const block of blocks) {
    const { id, phase, preventsInjury } = block.drill;
    const faults = shortcomingsOf(block, taste);
    if (named.length === MOST || phase === 'cool-down' || !faults.includes(true)) continue;

    const isAlike = (it: PlannableDrill): boolean =>
      it.phase === phase && (!preventsInjury || !!it.preventsInjury);
    const list = lists.get(phase) ?? shortlist(proDrills.filter(isAlike), wish, taste);
    lists.set(phase, list);
    const better = list.filter((it) => {
      const own = shortcomingsOf(it, taste);
      const isForKeepers = it.drill.position === 'Goalkeeper' && taste.topic !== 'Goalkeeping';
      return (
        !isForKeepers &&
        !named.some((other) => other.id === it.drill.id) &&
        own.every((has, at) => !has || faults[at]) &&
        own.some((has, at) => !has && faults[at])
      );
    });
    for (const it of best(better, 1, (one) => scoreOf(one, block, taste)))
      named.push({
        id: it.drill.id,
        title: it.drill.title,
        insteadOf: id,
        reason: advantageOf(it, block, taste),
      });
  }
  return named;
}

function advantageOf(better: Candidate, block: Candidate, taste: Taste): string {
  const own = shortcomingsOf(better, taste);
  const { title } = block.drill;
  const reasons = [
    `is on ${taste.problem ? 'this problem' : taste.topic}, and ${title} is not`,
    `has fewer players waiting than ${title}`,
    `would be new, and ${title} is in your last plans`,
  ];
  return reasons[shortcomingsOf(block, taste).findIndex((has, at) => has && !own[at])] ?? '';
}
