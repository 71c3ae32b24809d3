import type { ComponentType, ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { cardClasses } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { cn } from '@/lib/cn';
import type { DrillCardProps } from './drill-card';

const COLUMNS = 3;
const gridClasses = 'grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3 lg:gap-6';

/** A `DrillCard` with its buttons. They belong to other features, so the route supplies it. */
export type DrillCardComponent = ComponentType<DrillCardProps>;

interface DrillGridProps {
  drills: Drill[];
  Card: DrillCardComponent;
  heading?: 'h2' | 'h3';
  /** Whether the grid starts below the first screen. */
  belowFold?: boolean;
  extraAction?: (drill: Drill) => ReactNode;
  className?: string;
}

export function DrillGrid({
  drills,
  Card,
  heading = 'h2',
  belowFold = false,
  extraAction,
  className,
}: DrillGridProps): ReactNode {
  return (
    <div className={cn(gridClasses, '*:nth-[n+5]:drawn-late', className)}>
      {drills.map((drill, index) => (
        <Card key={drill.id} drill={drill} heading={heading} eager={!belowFold && index < COLUMNS}>
          {extraAction?.(drill)}
        </Card>
      ))}
    </div>
  );
}

export function DrillGridSkeleton(): ReactNode {
  return (
    <div role="status" className={gridClasses}>
      <span className="sr-only">Loading drills...</span>
      {Array.from({ length: COLUMNS }, (_, index) => (
        <div
          key={index}
          className={cn(
            cardClasses,
            'overflow-hidden max-sm:flex max-sm:h-37 max-sm:items-start max-sm:gap-2.5 max-sm:p-2',
          )}
        >
          <Skeleton className="aspect-video max-sm:w-32 sm:rounded-none" />
          <div className="flex flex-1 flex-col gap-2 sm:gap-3 sm:p-4">
            <Skeleton className="h-5 w-2/3 sm:h-7" />
            <Skeleton className="h-12 sm:h-28" />
            <Skeleton className="h-11" />
          </div>
        </div>
      ))}
    </div>
  );
}
