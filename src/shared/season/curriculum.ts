import type { Category } from '../drills/categories';
import type { Problem } from '../planning/problems';
import { syllabusFor } from './syllabus';
import { TOPIC_AIMS } from './topic-aims';

export interface Week {
  /** From 1. */
  number: number;
  /** The title of the block of weeks that it belongs to. */
  block: string;
  category: string;
  /** The id of a problem that the coach aimed the week at. */
  problem: string | null;
  aim: string;
}

/** The topics of a season. After twenty weeks the themes start again. */
export function curriculumFor(age: number, weeks: number): Week[] {
  const round = syllabusFor(age).flatMap(({ title, weeks: ofTheme }) =>
    ofTheme.map(([category, aim]) => ({ block: title, category, problem: null, aim })),
  );
  return Array.from({ length: Math.ceil(weeks / round.length) }, () => round)
    .flat()
    .slice(0, weeks)
    .map((week, at) => ({ number: at + 1, ...week }));
}

/** A week with the topic or the problem that the coach chose. */
export function aimedAt(week: Week, choice: Category | Problem): Week {
  return typeof choice === 'string'
    ? { ...week, category: choice, problem: null, aim: TOPIC_AIMS[choice] }
    : { ...week, category: choice.categories[0], problem: choice.id, aim: choice.aim };
}
