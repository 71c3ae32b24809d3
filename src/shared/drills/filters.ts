import { CATEGORIES, type Category } from './categories';
import { LIMITS } from '../input/limits';
import { type Phase, PHASES } from './terms';

/** Without a sort, a search by words is in order of relevance, and any other list is newest first. */
export const SORTS = ['relevance', 'newest', 'shortest', 'title'] as const;
export type Sort = (typeof SORTS)[number];

export interface DrillFilters {
  q?: string;
  tag?: string;
  category?: Category;
  age?: number;
  players?: number;
  /** Only drills that are not Pro. */
  free?: true;
  phase?: Phase;
  /** The longest that a drill may take. */
  minutes?: number;
  sort?: Sort;
}

function text(value: string | null, most: number): string | undefined {
  const trimmed = value?.trim().slice(0, most);
  return trimmed === '' ? undefined : trimmed;
}

function wholeNumber(value: string | null, most: number): number | undefined {
  const number = Number(value);
  return Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
}

/** The filters in the library's address. Values that make no sense are ignored. */
export function readFilters(params: { get: (name: string) => string | null }): DrillFilters {
  return {
    q: text(params.get('q'), LIMITS.search),
    tag: text(params.get('tag'), LIMITS.tag),
    category: CATEGORIES.find((category) => category === params.get('category')),
    age: wholeNumber(params.get('age'), LIMITS.age),
    players: wholeNumber(params.get('players'), LIMITS.players),
    free: params.get('free') === 'true' || undefined,
    phase: PHASES.find((phase) => phase === params.get('phase')),
    minutes: wholeNumber(params.get('minutes'), LIMITS.minutes),
    sort: SORTS.find((sort) => sort === params.get('sort')),
  };
}
