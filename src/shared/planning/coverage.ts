// Measures how well a library serves the planner. `npm run coverage` prints it for the starter drills.
import { CATEGORIES } from '../drills/categories';
import { isForAge } from './fit';
import { isQueue } from './organization';
import { averageActiveShare } from './pace';
import { PROBLEMS } from './problems';
import { type SuggestedBlock, suggestPractice } from './suggest';
import type { Kit, PlannableDrill, PracticeRequest } from './terms';
import { isOnTopic } from './topics';

type Drills = readonly PlannableDrill[];
type Tried = { request: PracticeRequest; blocks: SuggestedBlock[] };

export const MAIN_TOPICS = ['Dribbling', 'Passing', 'Shooting', '1v1', 'Defending'] as const;

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, at) => from + at);
}

/** What many volunteers have: a ball each, cones and bibs, and no goals. */
function bagFor(players: number): Kit {
  return { balls: players, cones: 40, bibs: players };
}

export function drillsOn(drills: Drills, category: string, age?: number): PlannableDrill[] {
  return drills.filter(
    (it) => it.categories.includes(category) && (age === undefined || isForAge(it, age)),
  );
}

const LENGTHS = [45, 60, 75, 90];

/** One practice for each age and squad. Their lengths and seeds take turns. No blocks means that none fits. */
function tryAll(
  drills: Drills,
  ages: number[],
  squads: number[],
  wish: Pick<PracticeRequest, 'category' | 'problem'>,
  withBag: boolean,
): Tried[] {
  return ages.flatMap((age) =>
    squads.map((players, at) => {
      const minutes = LENGTHS[(age + at) % LENGTHS.length] ?? 60;
      const equipment = withBag ? bagFor(players) : null;
      const request = { ...wish, age, players, minutes, equipment, seed: age + at };
      return { request, blocks: suggestPractice(drills, request) ?? [] };
    }),
  );
}

/** Practices on each main topic for ages 7 to 18 and 6 to 24 players. */
export function tryMainTopics(drills: Drills, withBag: boolean): Map<string, Tried[]> {
  return new Map(
    MAIN_TOPICS.map((category) => [
      category,
      tryAll(drills, range(7, 18), range(6, 24), { category }, withBag),
    ]),
  );
}

/** Practices on every category for ages 13 to 16 and 6 to 24 players. */
export function tryCategories(drills: Drills, withBag: boolean): Map<string, Tried[]> {
  return new Map(
    CATEGORIES.map((category) => [
      category,
      tryAll(drills, range(13, 16), range(6, 24), { category }, withBag),
    ]),
  );
}

/** Practices for each problem, at each of its ages up to 18, for a small, a usual and a large squad. */
export function tryProblems(drills: Drills, withBag: boolean): Map<string, Tried[]> {
  return new Map(
    PROBLEMS.map(({ id, ageMin, ageMax }) => [
      id,
      tryAll(drills, range(ageMin, Math.min(ageMax, 18)), [6, 11, 16], { problem: id }, withBag),
    ]),
  );
}

function blocksOnTopic({ request, blocks }: Tried): number {
  const problem = PROBLEMS.find(({ id }) => id === request.problem) ?? null;
  return blocks.filter(({ drill }) => isOnTopic(drill, request.category ?? null, problem)).length;
}

interface Shares {
  practices: number;
  unmet: number;
  /** Of all blocks, and in the practice where it is lowest. */
  onTopic: number;
  leastOnTopic: number;
  fewestBlocksOnTopic: number;
  queuesInARow: number;
  /** In the slowest practice for ages 10 and under. */
  leastActive: number;
  /** Of the practices for ages 12 and up. */
  preventInjury: number;
}

export function sharesOf(tried: Tried[]): Shares {
  const met = tried.filter(({ blocks }) => blocks.length > 0);
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const older = met.filter(({ request }) => request.age >= 12);
  const young = met.filter(({ request }) => request.age <= 10);
  const hasQueuesInARow = ({ request, blocks }: Tried): boolean =>
    blocks
      .map((it) => isQueue(it.organization, request.players))
      .some((it, at, all) => it && all[at + 1]);
  return {
    practices: tried.length,
    unmet: tried.length - met.length,
    onTopic: sum(met.map(blocksOnTopic)) / sum(met.map(({ blocks }) => blocks.length)),
    leastOnTopic: Math.min(...met.map((it) => blocksOnTopic(it) / it.blocks.length)),
    fewestBlocksOnTopic: Math.min(...met.map(blocksOnTopic)),
    queuesInARow: met.filter(hasQueuesInARow).length,
    leastActive: Math.min(
      1,
      ...young.map((it) => averageActiveShare(it.blocks, it.request.players)),
    ),
    preventInjury:
      older.filter(({ blocks }) => blocks[0]?.drill.preventsInjury).length / older.length,
  };
}
