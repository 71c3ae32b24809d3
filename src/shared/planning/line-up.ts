import type { Phase } from '../drills/terms';
import { longestRun, SHORTEST_BLOCK } from './minutes';
import { best, type Candidate, likenessToAMatch, scoreOf, type Taste } from './preferences';
import type { PlannableDrill, PracticeRequest } from './terms';

const MOST_ACTIVITIES = 8;
const COOL_DOWN_FROM = 75;

export type ByPhase<T> = Record<Phase, T[]>;

export function byPhase<T>(items: readonly T[], phaseOf: (item: T) => Phase | null): ByPhase<T> {
  const sorted: ByPhase<T> = { 'warm-up': [], practice: [], game: [], 'cool-down': [] };
  for (const item of items) {
    const phase = phaseOf(item);
    if (phase) sorted[phase].push(item);
  }
  return sorted;
}

export function longestPractice(lineUp: readonly Candidate[]): number {
  return lineUp.reduce((sum, { drill }) => sum + longestRun(drill), 0);
}

/** The drills that keep going longest, for when the preferred ones can't fill the time. */
export function longestLineUp<T extends PlannableDrill>(
  candidates: readonly Candidate<T>[],
  minutes: number,
): Candidate<T>[] {
  const choice = byPhase(candidates, ({ drill }) => drill.phase);
  const longest = (phase: Phase, count: number): Candidate<T>[] =>
    best(choice[phase], count, ({ drill }) => longestRun(drill));
  const activities = longest('practice', mostActivities(minutes));
  const hasRoom = (activities.length + 3) * SHORTEST_BLOCK <= minutes;
  return [
    ...longest('warm-up', 1),
    ...inBuildingOrder(activities),
    ...longest('game', 1),
    ...longest('cool-down', hasRoom ? 1 : 0),
  ];
}

/** Picks the activities, and then a warm-up, a game and, in a long practice, a cool-down to go with them. */
export function preferredLineUp<T extends PlannableDrill>(
  candidates: readonly Candidate<T>[],
  { age, minutes }: PracticeRequest,
  taste: Taste,
): Candidate<T>[] {
  const choice = byPhase(candidates, ({ drill }) => drill.phase);
  const pick = (among: Candidate<T>[], neighbour: Candidate<T> | undefined): Candidate<T>[] =>
    best(among, 1, (it) => scoreOf(it, neighbour, taste));
  const around = (activities: Candidate<T>[]): Candidate<T>[] => {
    const game = pick(choice.game, activities.at(-1));
    const coolDown = minutes >= COOL_DOWN_FROM ? pick(choice['cool-down'], game[0]) : [];
    return [...pick(choice['warm-up'], activities[0]), ...activities, ...game, ...coolDown];
  };

  const picked: Candidate<T>[] = [];
  let lineUp: Candidate<T>[] = [];
  const most = Math.min(mostActivities(minutes), choice.practice.length);
  const usual = Math.min(usualActivities(minutes, age), most);
  while (picked.length < most && longestPractice(lineUp) < minutes) {
    const unused = choice.practice.filter((it) => !picked.includes(it));
    picked.push(...pick(unused, picked.at(-1)));
    if (picked.length >= usual) lineUp = around(inBuildingOrder(picked));
  }
  return lineUp;
}

/** Whether a line-up has the three parts that every practice needs, and can fill the time. */
export function isWhole(lineUp: readonly Candidate[], minutes: number): boolean {
  const has = (phase: Phase): boolean => lineUp.some(({ drill }) => drill.phase === phase);
  return has('warm-up') && has('practice') && has('game') && longestPractice(lineUp) >= minutes;
}

function mostActivities(minutes: number): number {
  return Math.min(MOST_ACTIVITIES, Math.floor(minutes / SHORTEST_BLOCK) - 2);
}

/** Activities get about half of a practice, in shorter turns for the youngest. */
function usualActivities(minutes: number, age: number): number {
  if (minutes < 40) return 1;
  return Math.max(2, Math.round((minutes * 0.53) / (age <= 8 ? 12 : 15)));
}

function inBuildingOrder<T extends Candidate>(activities: T[]): T[] {
  return activities.toSorted((a, b) => likenessToAMatch(a.drill) - likenessToAMatch(b.drill));
}
