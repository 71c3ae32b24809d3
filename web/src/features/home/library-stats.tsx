import type { ReactNode } from 'react';
import { useQuery } from '@tanstack/react-query';
import { drillQueries } from '@/api/drills';
import { LoadError } from '@/components/load-error';
import { Skeleton } from '@/components/ui/skeleton';
import { grouped } from '@/lib/format';

export function LibraryStats(): ReactNode {
  const query = useQuery(drillQueries.library);
  const library = query.data;
  if (!library && query.isError) return <LoadError what="the library's figures" query={query} />;
  const stats = {
    'Total Drills': library?.total,
    'Pro-Only Drills': library?.pro,
    'Free Drills': library?.free,
  };
  return (
    <dl className="grid grid-cols-3 divide-x rounded-2xl border bg-card py-5 text-center shadow-card sm:py-7">
      {Object.entries(stats).map(([label, count]) => (
        <div key={label} className="flex flex-col-reverse justify-end gap-1 px-1">
          <dt className="text-sm text-muted-foreground sm:text-base">{label}</dt>
          <dd className="font-heading text-4xl font-bold text-primary sm:text-5xl">
            {count === undefined ? <Skeleton className="mx-auto h-lh w-12" /> : grouped(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
