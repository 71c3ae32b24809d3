import type { Phase } from '../drill-terms';
import { longestRun, SHORTEST_BLOCK } from './minutes';
import { best, likenessToAMatch, scoreOf, type Taste } from './preferences';
import type { PlannableDrill, PracticeRequest } from './terms';

const MOST_ACTIVITIES = 8;
const COOL_DOWN_FROM = 75;

/** Drills that all fit the squad, by phase. */
export type Choice<T> = Record<Phase, T[]>;

export function byPhase<T extends PlannableDrill>(drills: readonly T[]): Choice<T> {
  const choice: Choice<T> = { 'warm-up': [], practice: [], game: [], 'cool-down': [] };
  for (const drill of drills) if (drill.phase) choice[drill.phase].push(drill);
  return choice;
}

export function longestPractice(drills: PlannableDrill[]): number {
  return drills.reduce((sum, drill) => sum + longestRun(drill), 0);
}

/** The drills that keep going longest, for when the preferred ones can't fill the time. */
export function longestLineUp<T extends PlannableDrill>(choice: Choice<T>, minutes: number): T[] {
  const room = Math.floor(minutes / SHORTEST_BLOCK) - 2;
  const activities = best(choice.practice, Math.min(MOST_ACTIVITIES, room), longestRun);
  return [
    ...best(choice['warm-up'], 1, longestRun),
    ...inBuildingOrder(activities),
    ...best(choice.game, 1, longestRun),
    ...best(choice['cool-down'], room > activities.length ? 1 : 0, longestRun),
  ];
}

/**
 * A warm-up, activities, a game and, in a long practice, a cool-down. The activities are picked
 * first; when the coach has named no topic, the first one sets it for the rest.
 */
export function preferredLineUp<T extends PlannableDrill>(
  choice: Choice<T>,
  { age, minutes }: PracticeRequest,
  asked: Taste,
): { drills: T[]; taste: Taste } {
  let taste = asked;
  const pick = (drills: T[], neighbour: T | undefined): T[] =>
    best(drills, 1, (drill) => scoreOf(drill, neighbour, taste));

  const picked: T[] = [];
  while (picked.length < Math.min(activitiesIn(minutes, age), choice.practice.length)) {
    const unused = choice.practice.filter((drill) => !picked.includes(drill));
    picked.push(...pick(unused, picked.at(-1)));
    const isOnTopic = picked[0]?.categories.some((category) => category === taste.topic);
    if (!isOnTopic && !taste.isTopicAsked)
      taste = { ...taste, topic: picked[0]?.categories[0] ?? null };
  }

  const activities = inBuildingOrder(picked);
  const game = pick(choice.game, activities.at(-1));
  const drills = [
    ...pick(choice['warm-up'], activities[0]),
    ...activities,
    ...game,
    ...(minutes >= COOL_DOWN_FROM ? pick(choice['cool-down'], game[0]) : []),
  ];
  return { drills, taste };
}

/** Activities get about half of a practice, in shorter turns for the youngest. */
function activitiesIn(minutes: number, age: number): number {
  if (minutes < 40) return 1;
  return Math.max(2, Math.round((minutes * 0.53) / (age <= 8 ? 12 : 15)));
}

function inBuildingOrder<T extends PlannableDrill>(activities: T[]): T[] {
  return activities.toSorted((a, b) => likenessToAMatch(a) - likenessToAMatch(b));
}
