import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { drillQueries } from '@/api/drills';
import { SearchBox } from '@/components/search-box';
import { Select } from '@/components/ui/select';
import { cn } from '@/lib/cn';
import type { FilterState } from './use-filters';

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
/** The age that stands for adults: past the oldest youth group. */
const ADULT = '25';
const AGES = [...range(4, 21), ADULT];
const GROUP_SIZES = range(1, 24);

export function FilterBar({ filters, set }: FilterState): ReactNode {
  const { data: library } = useQuery(drillQueries.library);
  return (
    <div
      role="search"
      className="grid grid-cols-2 gap-2 sm:grid-cols-4 lg:grid-cols-[2.4fr_1fr_1.2fr_0.7fr_1.05fr]"
    >
      <SearchBox
        value={filters.q ?? ''}
        onSearch={(text) => set('q', text)}
        field={{ 'aria-label': 'Search drills', placeholder: 'Search drills, tags, keywords' }}
        className="max-lg:col-span-full"
      />
      <Filter
        label="Tag"
        value={filters.tag}
        options={library?.tags}
        onChange={(tag) => set('tag', tag)}
      />
      <Filter
        label="Category"
        value={filters.category}
        options={library?.categories}
        onChange={(category) => set('category', category)}
      />
      <Filter
        label="Age"
        value={filters.age?.toString()}
        options={AGES}
        names={{ [ADULT]: 'Adults' }}
        onChange={(age) => set('age', age)}
      />
      <Filter
        label="Players per group"
        value={filters.players?.toString()}
        options={GROUP_SIZES}
        onChange={(players) => set('players', players)}
      />
    </div>
  );
}

interface FilterProps {
  label: string;
  value: string | undefined;
  options: string[] | undefined;
  /** For options that are not shown as they are. */
  names?: Record<string, string>;
  onChange: (value: string) => void;
}

function Filter({ label, value = '', options = [], names, onChange }: FilterProps): ReactNode {
  const id = useId();
  const offered = value && !options.includes(value) ? [...options, value] : options;
  return (
    <div className="relative min-w-0">
      <label
        htmlFor={id}
        className="pointer-events-none absolute top-1.5 left-[0.8125rem] z-10 text-xs text-muted-foreground"
      >
        {label}
      </label>
      <Select
        id={id}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={cn('h-12 pt-4 font-medium', value && 'border-primary bg-accent')}
      >
        <option value="">All</option>
        {offered.map((option) => (
          <option key={option} value={option}>
            {names?.[option] ?? option}
          </option>
        ))}
      </Select>
    </div>
  );
}
