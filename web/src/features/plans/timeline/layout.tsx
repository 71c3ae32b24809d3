import type { ReactNode } from 'react';
import { Skeleton } from '@/components/ui/skeleton';

interface PlanLayoutProps {
  side: ReactNode;
  extra?: ReactNode;
  children: ReactNode;
}

/**
 * On a phone `side` comes before the blocks and `extra` after them. On a wide screen both stand to
 * their right.
 */
export function PlanLayout({ side, extra, children }: PlanLayoutProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr] lg:gap-x-8">
      <div className="flex flex-col gap-3 lg:col-start-2">{side}</div>
      <div className="flex flex-col gap-3 lg:col-start-1 lg:row-span-2 lg:row-start-1">
        {children}
      </div>
      <div className="empty:hidden lg:col-start-2">{extra}</div>
    </div>
  );
}

export function PlanSkeleton(): ReactNode {
  return (
    <div role="status">
      <span className="sr-only">Loading the plan...</span>
      <PlanLayout side={<Skeleton className="h-32 rounded-2xl" />}>
        {[0, 1, 2, 3].map((at) => (
          <Skeleton key={at} className="h-48 rounded-2xl" />
        ))}
      </PlanLayout>
    </div>
  );
}
