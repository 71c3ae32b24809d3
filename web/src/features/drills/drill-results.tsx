import type { ReactNode } from 'react';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { drillQueries } from '@/api/drills';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { countOf } from '@/lib/format';
import { DrillGrid, DrillGridSkeleton } from './drill-grid';
import type { FilterState } from './use-filters';

export function DrillResults({ filters, active, clear }: FilterState): ReactNode {
  const query = useInfiniteQuery({
    ...drillQueries.list(filters),
    placeholderData: keepPreviousData,
  });
  const pages = query.data?.pages ?? [];
  const [first] = pages;
  if (!first) {
    return (
      <div className="mt-11">
        {query.isError ? <LoadError what="the drills" query={query} /> : <DrillGridSkeleton />}
      </div>
    );
  }

  // A drill can be on two pages if the library changed between them.
  const drills = [
    ...new Map(pages.flatMap(({ items }) => items).map((drill) => [drill.id, drill])).values(),
  ];
  return (
    <div aria-busy={query.isPlaceholderData}>
      <div className="flex min-h-11 flex-wrap items-center gap-x-2 text-sm">
        <p role="status" className="text-muted-foreground">
          {query.isPlaceholderData ? 'Loading drills...' : countOf(first.total, 'drill')}
        </p>
        {active && drills.length > 0 && (
          <Button variant="link" size="sm" className="px-1" onClick={clear}>
            Clear filters
          </Button>
        )}
        <DownloadsLeft className="ml-auto" />
      </div>
      {first.correctedQuery && !query.isPlaceholderData && (
        <Notice className="mb-4">
          Nothing matches “{filters.q}”. Showing results for <strong>{first.correctedQuery}</strong>
          .
        </Notice>
      )}
      {drills.length > 0 ? (
        <DrillGrid drills={drills} />
      ) : (
        <EmptyState
          icon={SearchX}
          title="No drills match your filters."
          text={
            active
              ? 'Try fewer words, or take a filter off.'
              : 'The library is empty for now. Check back soon.'
          }
        >
          {active && <Button onClick={clear}>Clear filters</Button>}
        </EmptyState>
      )}
      {query.hasNextPage && (
        <div className="mt-8 flex flex-col items-center gap-3">
          {query.isFetchNextPageError && <Notice tone="error">{query.error.message}</Notice>}
          <Button
            variant="outline"
            size="lg"
            busy={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {query.isFetchingNextPage
              ? 'Loading drills...'
              : query.isFetchNextPageError
                ? 'Retry'
                : 'Show more drills'}
          </Button>
          <p className="text-sm text-muted-foreground">
            Showing {drills.length} of {first.total}
          </p>
        </div>
      )}
    </div>
  );
}
