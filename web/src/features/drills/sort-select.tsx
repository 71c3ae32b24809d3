import type { ReactNode } from 'react';
import { type Sort, SORTS } from '@shared/drills/filters';
import { Select } from '@/components/ui/select';
import type { FilterState } from './use-filters';

const NAMES: Record<Sort, string> = {
  relevance: 'Best match',
  newest: 'Newest first',
  shortest: 'Shortest first',
  title: 'A to Z',
};

export function SortSelect({ filters: { q, sort }, set }: FilterState): ReactNode {
  // Without words there is nothing to match.
  const offered = SORTS.filter((it) => q !== undefined || it !== 'relevance');
  const usual = offered[0];
  return (
    <Select
      aria-label="Sort"
      value={offered.find((it) => it === sort) ?? usual}
      onChange={({ target }) => set('sort', target.value === usual ? '' : target.value)}
      className="border-transparent bg-transparent font-medium field-sizing-content hover:bg-muted"
    >
      {offered.map((it) => (
        <option key={it} value={it} className="bg-card">
          {NAMES[it]}
        </option>
      ))}
    </Select>
  );
}
