import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';

export function RowsSkeleton({ rows = 5 }: { rows?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="flex flex-col gap-3">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} className="h-11" />
      ))}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Completes "Could not load …". */
  what: string;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A skeleton, an error with Retry, or the data. A failed refetch leaves the data in place. */
export function Loaded<Data>({
  query,
  what,
  skeleton = <RowsSkeleton />,
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <LoadError what={what} query={query} /> : skeleton;
}
