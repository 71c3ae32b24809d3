import { useRef, type ReactNode } from 'react';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { Schemas } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { DrillGrid, DrillGridSkeleton, type DrillCardComponent } from './drill-grid';
import { drillsOf, LoadMoreDrills } from './load-more-drills';
import { ProblemOffer } from './problem-offer';
import { SortSelect } from './sort-select';
import type { FilterState } from './use-filters';
import { WordFilters } from './word-filters';

interface DrillResultsProps extends FilterState {
  Card: DrillCardComponent;
}

export function DrillResults({ Card, ...state }: DrillResultsProps): ReactNode {
  const { filters, active, reword, clear } = state;
  const count = useRef<HTMLParagraphElement>(null);
  const query = useInfiniteQuery({
    ...drillQueries.list(filters),
    placeholderData: keepPreviousData,
  });
  const first = query.data?.pages[0];
  if (!first) {
    return (
      <div className="mt-11 sm:mt-13">
        {query.isError ? <LoadError what="the drills" query={query} /> : <DrillGridSkeleton />}
      </div>
    );
  }

  const drills = drillsOf(query);
  const isOutdated = query.isPlaceholderData;
  return (
    <div aria-busy={isOutdated}>
      <WordFilters
        filters={first.wordFilters}
        isOutdated={isOutdated}
        onRemove={(q) => {
          reword(q);
          // The button that had the focus is about to go.
          count.current?.focus({ preventScroll: true });
        }}
      />
      <div className="flex items-center gap-x-2 text-sm sm:my-1">
        <p ref={count} role="status" tabIndex={-1} className="text-muted-foreground">
          {isOutdated ? 'Loading drills...' : countOf(first.total, 'drill')}
        </p>
        {active && drills.length > 0 && (
          <Button variant="link" size="sm" className="px-1" onClick={clear}>
            Clear filters
          </Button>
        )}
        <div className="-mr-2 ml-auto min-w-0">
          <SortSelect {...state} />
        </div>
      </div>
      <ProblemOffer found={first} filters={filters} />
      {!isOutdated && <InexactNotice q={filters.q} found={first} />}
      {drills.length > 0 ? (
        <DrillGrid drills={drills} Card={Card} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={active ? 'No drills match your filters.' : 'The library is empty for now.'}
          text={active ? 'Try fewer words, or take a filter off.' : 'Check back soon.'}
        >
          {active && <Button onClick={clear}>Clear filters</Button>}
        </EmptyState>
      )}
      <LoadMoreDrills query={query} />
    </div>
  );
}

interface InexactNoticeProps {
  q: string | undefined;
  found: Schemas['DrillPage'];
}

/** Says so when the drills are not quite what was asked for. */
function InexactNotice({ q, found }: InexactNoticeProps): ReactNode {
  const { correctedQuery, isNearest } = found;
  if (!correctedQuery && !isNearest) return null;
  return (
    <Notice className="mb-2 py-2 wrap-anywhere max-sm:text-sm sm:mb-5 sm:py-3">
      {isNearest ? `Nothing here matches all of “${q}”. ` : `Nothing matches “${q}”. `}
      {isNearest ? 'Showing the nearest drills' : 'Showing results'}
      {correctedQuery && (
        <>
          {' '}
          for <strong>{correctedQuery}</strong>
        </>
      )}
      .
    </Notice>
  );
}
