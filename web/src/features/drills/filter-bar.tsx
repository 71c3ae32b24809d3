import { useQuery } from '@tanstack/react-query';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { type DrillFilters, readFilters } from '@shared/drills/filters';
import { PHASE_NAMES, PHASES } from '@shared/drills/terms';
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
const MINUTES = ['5', '10', '15', '20', '30'];

export function FilterBar({ filters, set }: FilterState): ReactNode {
  const { data: library } = useQuery(drillQueries.library);
  // A narrow screen scrolls the filters sideways. Those that a link has set come first, to be seen.
  const [onArrival] = useState(filters);
  const bind = (name: keyof DrillFilters): Bound => ({
    value: filters[name]?.toString() ?? '',
    comesFirst: onArrival[name] !== undefined,
    onChange: (value) => set(name, value),
  });
  return (
    <div role="search">
      <SearchBox
        value={filters.q ?? ''}
        onSearch={(text) => set('q', text)}
        field={{ 'aria-label': 'Search drills', placeholder: 'Search drills, tags, keywords' }}
      />
      <div className="-mx-4 mt-1 -mb-1 flex scroll-px-4 gap-1.5 overflow-x-auto px-4 py-1 [scrollbar-width:none] sm:mx-0 sm:flex-wrap sm:gap-2 sm:overflow-visible sm:px-0">
        <FreeOnly {...bind('free')} />
        <Filter
          {...bind('age')}
          label="Age"
          options={AGES}
          nameOf={(age) => (age === ADULT ? 'Adults' : age)}
        />
        <Filter {...bind('category')} label="Category" options={library?.categories} />
        <Filter
          {...bind('phase')}
          label="Phase"
          options={PHASES}
          nameOf={(phase) => PHASE_NAMES[phase]}
        />
        <Filter
          {...bind('minutes')}
          label="Minutes"
          options={MINUTES}
          nameOf={(minutes) => `Up to ${minutes}`}
        />
        <Filter {...bind('players')} label="Players per group" options={GROUP_SIZES} />
        <Filter {...bind('tag')} label="Tag" options={library?.tags} />
      </div>
    </div>
  );
}

interface Bound {
  value: string;
  comesFirst: boolean;
  onChange: (value: string) => void;
}

function FreeOnly({ value, comesFirst, onChange }: Bound): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  // The address changes a moment after a tap. Tied to it, the tick would jump back until then.
  useEffect(() => {
    if (box.current) box.current.checked = value !== '';
  }, [value]);
  // Back may undo a tap before it is rendered, and then `value` never changes.
  useEffect(() => {
    const follow = (): void => {
      const { free } = readFilters(new URLSearchParams(window.location.search));
      if (box.current) box.current.checked = Boolean(free);
    };
    window.addEventListener('popstate', follow);
    return () => window.removeEventListener('popstate', follow);
  }, []);
  return (
    <label
      className={cn(
        'relative flex h-11 shrink-0 cursor-pointer items-center gap-2 rounded-xl border border-input bg-card px-3 font-medium has-checked:border-primary has-checked:bg-accent',
        comesFirst && 'max-sm:order-first',
      )}
    >
      <input
        ref={box}
        type="checkbox"
        className="size-4.5 accent-primary"
        defaultChecked={value !== ''}
        onChange={({ target }) => onChange(target.checked ? 'true' : '')}
      />
      <span>
        Free <span className="max-sm:sr-only">only</span>
      </span>
    </label>
  );
}

interface FilterProps<Option> extends Bound {
  label: string;
  options: readonly Option[] | undefined;
  nameOf?: (option: Option) => string;
}

function Filter<Option extends string>(props: FilterProps<Option>): ReactNode {
  const { label, value, comesFirst, options = [], nameOf = String, onChange } = props;
  const id = useId();
  // The address may hold a value that the list doesn't offer.
  const offered = [...new Set([...options, value as Option])].filter(Boolean);
  return (
    // As wide as its label or its choice. Left alone, a select is as wide as its longest option.
    <div className={cn('relative h-11 shrink-0 sm:grow', comesFirst && 'max-sm:order-first')}>
      <label
        htmlFor={id}
        className="pointer-events-none relative z-10 block pt-1 pr-8 pl-[0.8125rem] text-xs text-muted-foreground"
      >
        {label}
      </label>
      <span aria-hidden className="invisible block max-w-52 truncate pr-10 pl-3 font-medium">
        {value ? nameOf(value as Option) : 'All'}
      </span>
      <div className="absolute inset-0 drawn-late">
        <Select
          id={id}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          className={cn('h-11 pt-4 font-medium', value && 'border-primary bg-accent')}
        >
          <option value="">All</option>
          {offered.map((option) => (
            <option key={option} value={option}>
              {nameOf(option)}
            </option>
          ))}
        </Select>
      </div>
    </div>
  );
}
