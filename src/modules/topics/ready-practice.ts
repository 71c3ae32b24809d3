import { setImmediate } from 'node:timers/promises';
import type { Phase } from '../../shared/drills/terms';
import { type SuggestedBlock, suggestPractice } from '../../shared/planning/suggest';
import type { PlannableDrill } from '../../shared/planning/terms';
import { TOPIC_AGES, type Topic } from '../../shared/site/topics';
import type { TopicCounts } from './topic-counts';

export interface ReadyPractice {
  age: number;
  players: number;
  minutes: number;
  blocks: { drillId: string; title: string; phase: Phase | null; minutes: number }[];
  /** The planner's page, with exactly these drills whoever opens it. */
  url: string;
}

const COMMONEST_AGE = 9;
const AGES_TRIED = 3;
const SEEDS = [0, 1, 2];

function usualSquad(age: number): Pick<ReadyPractice, 'age' | 'players' | 'minutes'> {
  if (age <= 5) return { age, players: 8, minutes: 40 };
  if (age <= 7) return { age, players: 8, minutes: 45 };
  return age <= 11 ? { age, players: 12, minutes: 60 } : { age, players: 16, minutes: 75 };
}

/** A page without an age takes those for which its category has the most free drills. */
function agesFor({ category, age }: Topic, counts: TopicCounts): number[] {
  const free = (it: number): number => counts.of({ category, age: it }).free;
  const distance = (it: number): number => Math.abs(it - COMMONEST_AGE);
  return (age === undefined ? TOPIC_AGES : [age])
    .filter((it) => free(it) > 0)
    .sort((a, b) => free(b) - free(a) || distance(a) - distance(b))
    .slice(0, AGES_TRIED);
}

/** The share of the time between the warm-up and the cool-down that is spent on the category. */
function shareOn(category: string | undefined, blocks: SuggestedBlock[]): number {
  if (!category) return 1;
  const main = blocks.filter(({ drill }) => drill.phase === 'practice' || drill.phase === 'game');
  const time = (some: SuggestedBlock[]): number => some.reduce((sum, it) => sum + it.minutes, 0);
  return time(main.filter(({ drill }) => drill.categories.includes(category))) / time(main);
}

/**
 * A practice of free drills for a usual team. The planner fills a thin topic from its neighbors, so
 * this gives null unless at least half of the main part is on the topic itself.
 */
export async function readyPractice(
  topic: Topic,
  freeDrills: readonly PlannableDrill[],
  counts: TopicCounts,
): Promise<ReadyPractice | null> {
  const { category } = topic;
  for (const squad of agesFor(topic, counts).map(usualSquad)) {
    for (const seed of SEEDS) {
      // In a large library each try takes a while, so other requests get a turn in between.
      await setImmediate();
      const picks = suggestPractice(freeDrills, { ...squad, category, seed });
      // No seed makes a practice fit.
      if (!picks) break;
      if (shareOn(category, picks) >= 0.5) return practiceOf(squad, category, picks);
    }
  }
  return null;
}

function practiceOf(
  squad: ReturnType<typeof usualSquad>,
  category: string | undefined,
  picks: SuggestedBlock[],
): ReadyPractice {
  const query = new URLSearchParams([
    ...Object.entries(squad).map(([name, value]): [string, string] => [name, String(value)]),
    ...Object.entries(category ? { category } : {}),
    ['drills', picks.map(({ drill, minutes }) => `${drill.id}.${minutes}`).join(' ')],
  ]);
  return {
    ...squad,
    blocks: picks.map(({ drill: { id, title, phase }, minutes }) => ({
      drillId: id,
      title,
      phase,
      minutes,
    })),
    url: `/plan?${query.toString()}`,
  };
}
