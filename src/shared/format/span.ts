import { LIMITS } from '../input/limits';

/** "8–12", "8+" or "up to 12". */
export function span(min: number | null, max: number | null, upTo = 'up to'): string | null {
  if (min === null) return max === null ? null : `${upTo} ${max}`;
  if (max === null) return `${min}+`;
  return min === max ? String(min) : `${min}–${max}`;
}

/** The highest age that can be stored, 99, means "and up". */
export function ageSpan(min: number | null, max: number | null, upTo?: string): string | null {
  if (max === LIMITS.age) return min === null ? 'any' : span(min, null);
  return span(min, max, upTo);
}
