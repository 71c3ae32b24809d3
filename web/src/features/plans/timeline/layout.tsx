import type { ReactNode } from 'react';
import { Skeleton } from '@/components/ui/skeleton';

/** On a phone the side comes first. On a wide screen it stands to the right of the blocks. */
export function PlanLayout({
  side,
  children,
}: {
  side: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-8">
      <div className="flex flex-col gap-3 lg:order-last">{side}</div>
      <div className="flex flex-col gap-3">{children}</div>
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
