export const RATINGS = ['worked', 'too-easy', 'too-hard', 'never-again'] as const;
export type Rating = (typeof RATINGS)[number];

/** What one coach said about one drill of one practice. */
export interface DrillRating {
  practiceId: string;
  drillId: string;
  rating: Rating;
}

/** "Never again" from any coach, in any season, holds until it is taken back. */
export function bannedBy(ratings: readonly DrillRating[]): Set<string> {
  return new Set(ratings.filter((it) => it.rating === 'never-again').map((it) => it.drillId));
}

/** From this age, a team starts with a taste for harder drills. */
const AMBITIOUS_FROM = 15;

/** From -2, for a team that finds its drills too hard, to 2, for one that finds them too easy. */
export function appetiteOf(age: number, ratings: readonly DrillRating[]): number {
  const count = (rating: Rating): number => ratings.filter((it) => it.rating === rating).length;
  const start = age >= AMBITIOUS_FROM ? 1 : 0;
  return Math.max(-2, Math.min(2, start + count('too-easy') - count('too-hard')));
}
