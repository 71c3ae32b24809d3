import type { DrillSummary } from '../drill-summary';

/** `category` outweighs the rest. `year` is lost for each year by which the players outgrew its youngest age. */
const POINTS = { category: 100, free: 5, year: 2 };
const MOST_YEARS = 20;

/** How well a drill that is in a category, and suits an age, stands for them. */
export function fitOf(
  { categories, isPro, ageMin }: DrillSummary,
  { category, age }: { category?: string; age?: number },
): number {
  const years = age === undefined ? 0 : Math.min(age - (ageMin ?? 0), MOST_YEARS);
  return (
    (category && categories[0] === category ? POINTS.category : 0) +
    (isPro ? 0 : POINTS.free) -
    years * POINTS.year
  );
}
