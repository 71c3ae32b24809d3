import { candidateFor } from './fit';
import { byPhase, isWhole, longestLineUp, preferredLineUp } from './line-up';
import { shareMinutes } from './minutes';
import { activeShare, isQueue } from './organization';
import { keepsPace } from './pace';
import { best, type Candidate, chance, scoreOf, type Taste, tasteFor } from './preferences';
import { reasonFor } from './reasons';
import { shortlist } from './shortlist';
import type { PlannableDrill, PracticeRequest } from './terms';

type TimedBlock<T extends PlannableDrill> = Candidate<T> & { minutes: number };
export type SuggestedBlock<T extends PlannableDrill = PlannableDrill> = TimedBlock<T> & {
  reason: string;
};

/** From this age, two seeds in three start with a warm-up that prevents injury. */
export const INJURY_PREVENTION_FROM = 12;

/**
 * Builds a whole practice, or gives null if none fits (`explainUnmet` says why). `drills` must be
 * those that the coach may open. `recent` holds the ids of the drills in their last plans.
 */
export function suggestPractice<T extends PlannableDrill>(
  drills: readonly T[],
  request: PracticeRequest,
  recent: ReadonlySet<string> = new Set(),
): SuggestedBlock<T>[] | null {
  const phases = byPhase(drills, ({ phase }) => phase);
  const taste = withTheme(phases.practice, request, {
    ...tasteFor(request),
    recent,
    seed: request.seed ?? 0,
  });
  const listed = [
    ...warmUps(phases['warm-up'], request, taste),
    ...[phases.practice, phases.game, phases['cool-down']].flatMap((it) =>
      shortlist(it, request, taste),
    ),
  ];
  const all = (): Candidate<T>[] => drills.flatMap((drill) => candidateFor(drill, request) ?? []);
  return practiceFrom(listed, all, request, taste);
}

/** A practice from the shortlisted drills or, if they can't fill the time, from all that fit. */
export function practiceFrom<T extends PlannableDrill>(
  listed: Candidate<T>[],
  all: () => Candidate<T>[],
  request: PracticeRequest,
  taste: Taste,
): SuggestedBlock<T>[] | null {
  const blocks =
    wellPaced(listed, request, (among) => preferredLineUp(among, request, taste)) ??
    wellPaced(all(), request, (among) => longestLineUp(among, request.minutes));
  return blocks && withReasons(blocks, taste);
}

/** A practice of just these drills, in this order. Null if they don't make a whole one. */
export function practiceOf<T extends PlannableDrill>(
  lineUp: Candidate<T>[],
  minutes: number,
  taste: Taste,
): SuggestedBlock<T>[] | null {
  const blocks = withMinutes(lineUp, minutes);
  return blocks && withReasons(blocks, taste);
}

function withReasons<T extends PlannableDrill>(
  blocks: TimedBlock<T>[],
  taste: Taste,
): SuggestedBlock<T>[] {
  return blocks.map((block, at) => ({ ...block, reason: reasonFor(block, blocks[at - 1], taste) }));
}

function withMinutes<T extends PlannableDrill>(
  lineUp: Candidate<T>[],
  minutes: number,
): TimedBlock<T>[] | null {
  if (!isWhole(lineUp, minutes)) return null;
  const lengths = shareMinutes(
    lineUp.map(({ drill }) => drill),
    minutes,
  );
  return lineUp.map((it, at) => ({ ...it, minutes: lengths[at] ?? 0 }));
}

/** If the coach named no topic, that of the best activity is used for the rest. */
function withTheme(activities: PlannableDrill[], request: PracticeRequest, taste: Taste): Taste {
  if (taste.isTopicAsked) return taste;
  const [first] = best(shortlist(activities, request, taste), 1, (it) =>
    scoreOf(it, undefined, taste),
  );
  return { ...taste, topic: first?.drill.categories[0] ?? null };
}

function warmUps<T extends PlannableDrill>(
  drills: T[],
  request: PracticeRequest,
  taste: Taste,
): Candidate<T>[] {
  const { age, seed = 0 } = request;
  const turn = typeof seed === 'number' ? Math.abs(seed) % 3 : Math.floor(3 * chance(seed));
  const isDue = age >= INJURY_PREVENTION_FROM && turn < 2;
  const preventive = isDue
    ? shortlist(
        drills.filter((it) => it.preventsInjury),
        request,
        taste,
      )
    : [];
  return preventive.length > 0 ? preventive : shortlist(drills, request, taste);
}

/** How many queues are dropped one by one, before all the rest go together. */
const TRIES = 6;

/**
 * Makes a line-up again without its longest queue, until it keeps the pace. If the library has
 * nothing to take the queues' place, the first line-up stands, and its blocks say how many wait.
 */
function wellPaced<T extends PlannableDrill>(
  candidates: Candidate<T>[],
  request: PracticeRequest,
  lineUpOf: (among: Candidate<T>[]) => Candidate<T>[],
): TimedBlock<T>[] | null {
  const { players, minutes } = request;
  const timed = (among: Candidate<T>[]): TimedBlock<T>[] | null =>
    withMinutes(lineUpOf(among), minutes);

  const first = timed(candidates);
  let [among, blocks] = [candidates, first];
  for (let tries = 0; blocks && !keepsPace(blocks, request) && tries < TRIES; tries += 1) {
    const [slowest] = best(blocks, 1, ({ organization }) => -activeShare(organization, players));
    among = among.filter(({ drill }) => drill !== slowest?.drill);
    blocks = timed(among);
  }
  if (!first || (blocks && keepsPace(blocks, request))) return blocks;
  return timed(candidates.filter(({ organization }) => !isQueue(organization, players))) ?? first;
}
