// A practice is a date in the calendar, and the curriculum is a row of lessons that flows through the dates.
import { byStart, type When } from './dates';

interface Slot extends When {
  id: string;
  /** The lesson's index. */
  lesson: number;
  isCancelled: boolean;
  /** It is past or was edited, so it keeps its lesson. */
  isFixed: boolean;
}

/**
 * Puts the practices in order and deals out the lessons that no fixed practice holds. Cancelling the
 * third of ten gives its lesson to the fourth and so on, and only the tenth lesson is left over.
 */
export function flow<T extends Slot>(practices: readonly T[]): T[] {
  const held = new Set(
    practices.filter((it) => it.isFixed && !it.isCancelled).map(({ lesson }) => lesson),
  );
  let next = 0;
  return practices
    .toSorted((a, b) => byStart(a, b) || (a.id < b.id ? -1 : 1))
    .map((practice) => {
      if (practice.isFixed || practice.isCancelled) return practice;
      while (held.has(next)) next += 1;
      next += 1;
      return { ...practice, lesson: next - 1 };
    });
}
