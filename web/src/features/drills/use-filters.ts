import { useSearchParams } from 'react-router-dom';
import { type DrillFilters, readFilters } from '@shared/drills/filters';

export interface FilterState {
  filters: DrillFilters;
  /** Whether anything narrows the list. A sort doesn't. */
  active: boolean;
  /** An empty value removes the filter. */
  set: (name: keyof DrillFilters, value: string) => void;
  /** Changes the words in a step of its own, which Back undoes. */
  reword: (q: string) => void;
  clear: () => void;
}

/** The filters live in the address, so they can be shared. */
export function useFilters(): FilterState {
  const [params, setParams] = useSearchParams();
  const filters = readFilters(params);
  const { sort, ...narrowing } = filters;
  function change(name: keyof DrillFilters, value: string, isTyped: boolean): void {
    // The search box reports late, when `params` may be out of date.
    const next = new URLSearchParams(window.location.search);
    const stillTyping = isTyped && next.has('q');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: stillTyping, preventScrollReset: true });
  }
  return {
    filters,
    active: Object.values(narrowing).some(Boolean),
    set: (name, value) => change(name, value, name === 'q'),
    reword: (q) => change('q', q, false),
    clear: () => setParams(sort ? { sort } : {}, { preventScrollReset: true }),
  };
}
