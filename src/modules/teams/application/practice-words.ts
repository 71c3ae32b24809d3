// What a practice is about, in the site's own words. A coach's words may name a child, so none is used.
import { findCategory } from '../../../shared/drills/categories';
import { findProblem } from '../../../shared/planning/problems';
import { aimedAt, type Week } from '../../../shared/season/curriculum';

type Topic = Pick<Week, 'category' | 'problem'>;

export function titleOf({ category, problem }: Topic): string {
  return findProblem(problem)?.title ?? category;
}

/** Its week's aim, unless the practice has kept or been given another topic. */
export function aimOf(practice: Topic & { week: number }, weeks: Week[]): string {
  const week = weeks[practice.week - 1];
  if (!week) return '';
  const topic = findProblem(practice.problem) ?? findCategory(practice.category);
  return (topic && titleOf(practice) !== titleOf(week) ? aimedAt(week, topic) : week).aim;
}
