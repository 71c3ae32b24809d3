import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { Button } from '@/components/ui/button';

interface WordFiltersProps {
  filters: Schemas['WordFilter'][];
  /** They were read from earlier words, so removing one would bring those back. */
  isOutdated: boolean;
  onRemove: (wordsLeft: string) => void;
}

/** The filters that the search read from the coach's words, such as "U10". */
export function WordFilters({ filters, isOutdated, onRemove }: WordFiltersProps): ReactNode {
  if (filters.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Filters from your words"
      className="mt-1 -mb-2 flex flex-wrap items-center gap-x-1.5"
    >
      <span aria-hidden className="text-sm text-muted-foreground max-sm:hidden">
        From your words:
      </span>
      {filters.map(({ label, qWithout }, at) => (
        <Button
          key={at}
          variant="ghost"
          size="sm"
          className="group rounded-full p-0 hover:bg-transparent"
          aria-label={`Remove ${label}`}
          busy={isOutdated}
          onClick={() => onRemove(qWithout)}
        >
          <span className="flex h-8 items-center gap-1 rounded-full border border-primary bg-accent pr-2 pl-3 text-accent-foreground group-hover:bg-card">
            {label} <X />
          </span>
        </Button>
      ))}
    </div>
  );
}
