import { useSearchParams } from 'react-router-dom';
import { CATEGORIES } from '@shared/categories';
import { LIMITS } from '@shared/limits';
import type { DrillFilters } from '@/api/drills';

export interface FilterState {
  filters: DrillFilters;
  active: boolean;
  /** An empty value removes the filter. */
  set: (name: keyof DrillFilters, value: string) => void;
  clear: () => void;
}

function text(value: string | null, most: number): string | undefined {
  const trimmed = value?.trim().slice(0, most);
  return trimmed === '' ? undefined : trimmed;
}

function wholeNumber(value: string | null, most: number): number | undefined {
  const number = Number(value);
  return Number.isInteger(number) && number >= 1 && number <= most ? number : undefined;
}

/** The filters live in the address, so they can be shared. Values that make no sense are ignored. */
export function useFilters(): FilterState {
  const [params, setParams] = useSearchParams();
  const filters: DrillFilters = {
    q: text(params.get('q'), LIMITS.search),
    tag: text(params.get('tag'), LIMITS.tag),
    category: CATEGORIES.find((category) => category === params.get('category')),
    age: wholeNumber(params.get('age'), LIMITS.age),
    players: wholeNumber(params.get('players'), LIMITS.players),
  };
  return {
    filters,
    active: Object.values(filters).some((value) => value !== undefined),
    set: (name, value) => {
      // The search box reports late, when `params` may be out of date.
      const next = new URLSearchParams(window.location.search);
      const stillTyping = name === 'q' && next.has('q');
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: stillTyping, preventScrollReset: true });
    },
    clear: () => setParams({}, { preventScrollReset: true }),
  };
}
