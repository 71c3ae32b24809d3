import { useQuery } from '@tanstack/react-query';
import { SlidersHorizontal } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { cn } from '@/lib/cn';
import { TableSearch } from '../shared/table-search';
import type { TableParams } from '../shared/use-table-params';
import { isFiltered, tagsQuery, type TableFilters } from './queries';

interface DrillFiltersProps {
  filters: TableFilters;
  params: TableParams;
}

export function DrillFilters({ filters, params }: DrillFiltersProps): ReactNode {
  const id = useId();
  const { status, access, tag, missing } = filters;
  const chosen = [status, access, tag, missing].filter(Boolean).length;
  const [unfolded, setUnfolded] = useState(chosen > 0);
  const known = useQuery(tagsQuery).data ?? [];
  const tags = tag && !known.includes(tag) ? [tag, ...known] : known;

  const selects = [
    {
      name: 'status',
      label: 'Status',
      options: [
        ['', 'All'],
        ['published', 'Published'],
        ['draft', 'Draft'],
        ['scheduled', 'Scheduled'],
      ],
    },
    {
      name: 'access',
      label: 'Access',
      options: [
        ['', 'All'],
        ['pro', 'Pro'],
        ['free', 'Free'],
      ],
    },
    { name: 'tag', label: 'Tag', options: [['', 'All'], ...tags.map((name) => [name, name])] },
    {
      name: 'missing',
      label: 'Needs work',
      options: [
        ['', 'All'],
        ['pdf', 'No PDF'],
        ['facts', 'No age or player count'],
        ['video', 'Video failed'],
      ],
    },
    {
      name: 'sort',
      label: 'Sort by',
      options: [
        ['', 'Newest'],
        ['updated', 'Last edited'],
        ['title', 'Title'],
      ],
    },
  ] as const;

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        <TableSearch
          label="Search drills"
          value={filters.q}
          onSearch={(q) => params.set({ q })}
          className="min-w-40 flex-1"
        />
        <Button
          variant="outline"
          size="sm"
          className="sm:hidden"
          aria-expanded={unfolded}
          aria-controls={id}
          onClick={() => setUnfolded(!unfolded)}
        >
          <SlidersHorizontal /> Filters{chosen > 0 && ` (${chosen})`}
        </Button>
        {isFiltered(filters) && (
          <Button variant="ghost" className="max-sm:hidden" onClick={params.clear}>
            Clear filters
          </Button>
        )}
      </div>
      <div
        id={id}
        className={cn(
          'grid grid-cols-2 items-end gap-3 @xl:grid-cols-3 @3xl:grid-cols-5',
          !unfolded && 'max-sm:hidden',
        )}
      >
        {selects.map(({ name, label, options }) => (
          <Field key={name} label={label}>
            {(control) => (
              <Select
                {...control}
                value={filters[name] ?? ''}
                onChange={({ target }) => params.set({ [name]: target.value })}
              >
                {options.map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        ))}
        {isFiltered(filters) && (
          <Button variant="ghost" className="sm:hidden" onClick={params.clear}>
            Clear filters
          </Button>
        )}
      </div>
    </div>
  );
}
