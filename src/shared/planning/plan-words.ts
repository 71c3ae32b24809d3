// The words for a plan's team, subject and ground, on the screen and on paper alike.
import type { Area } from '../drills/area';
import { describeArea, type Units } from '../format/units';
import type { BlockOutline } from './outline';
import { findProblem } from './problems';
import { nameOfSpace } from './space';
import type { Squad, Wish } from './terms';

export const ADULTS_FROM = 19;

export function describeSquad({ age, players }: Squad): string {
  return age >= ADULTS_FROM ? `${players} adults` : `${players} players aged ${age}`;
}

/** What a practice is about: its problem, or else its topic. */
export function subjectOf({ problem, category }: Wish): string | null {
  return findProblem(problem)?.title ?? category ?? null;
}

/** The title that a suggestion is saved under. */
export function titleFor({ problem, category, age }: Wish): string {
  const team = age >= ADULTS_FROM ? 'adults' : `${age}-year-olds`;
  return (
    findProblem(problem)?.title ?? (category ? `${category} practice` : `Practice for ${team}`)
  );
}

export function describeSpace(space: Area, units: Units): string {
  return nameOfSpace(space) ?? describeArea(space, units);
}

/** Such as "20 × 15 m for each group". Null for a block with no area. */
export function describeBlockArea(
  { area, groups }: Pick<BlockOutline, 'area' | 'groups'>,
  units: Units,
): string | null {
  return area && `${describeArea(area, units)}${groups.length > 1 ? ' for each group' : ''}`;
}
