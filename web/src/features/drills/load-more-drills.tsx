import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { readPageMeasure, writePageMeasure } from '@/lib/scroll-memory';
import { useScrollKey } from '@/lib/use-scroll-key';

type PagedDrills = UseInfiniteQueryResult<InfiniteData<{ items: Drill[]; total: number }>>;

/** A drill can be on two pages if the list changed between them. */
export function drillsOf({ data }: PagedDrills): Drill[] {
  const all = data?.pages.flatMap(({ items }) => items) ?? [];
  return [...new Map(all.map((drill) => [drill.id, drill])).values()];
}

/** After Back or a reload, loads as many pages as the list had before. */
function useRestoreLoadedPages(query: PagedDrills): void {
  const scrollKey = useScrollKey();
  const { isPlaceholderData, hasNextPage, isFetching, isError, fetchNextPage } = query;
  const pages = query.data?.pages.length ?? 0;
  useEffect(() => {
    if (isPlaceholderData) return;
    const former = readPageMeasure(scrollKey, 'pages');
    if (pages > former) writePageMeasure(scrollKey, 'pages', pages);
    if (pages < former && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [scrollKey, pages, isPlaceholderData, hasNextPage, isFetching, isError, fetchNextPage]);
}

/** The end of a list that comes a page at a time. */
export function LoadMoreDrills({ query }: { query: PagedDrills }): ReactNode {
  useRestoreLoadedPages(query);
  if (!query.hasNextPage) return null;
  return (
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
        Showing {drillsOf(query).length} of {query.data?.pages[0]?.total}
      </p>
    </div>
  );
}
