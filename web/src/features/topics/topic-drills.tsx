import { useInfiniteQuery } from '@tanstack/react-query';
import { SearchX, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Topic, topicFilters, topicKind } from '@shared/site/topics';
import { drillQueries } from '@/api/drills';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import {
  DrillGrid,
  DrillGridSkeleton,
  type DrillCardComponent,
} from '@/features/drills/drill-grid';
import { drillsOf, LoadMoreDrills } from '@/features/drills/load-more-drills';
import { countOf } from '@/lib/format';

interface TopicDrillsProps {
  topic: Topic;
  Card: DrillCardComponent;
  /** Shown under the line that counts the drills. */
  note: ReactNode;
}

export function TopicDrills({ topic, Card, note }: TopicDrillsProps): ReactNode {
  const query = useInfiniteQuery(drillQueries.list(topicFilters(topic)));
  const total = query.data?.pages[0]?.total;
  if (total === undefined)
    return query.isError ? <LoadError what="the drills" query={query} /> : <DrillGridSkeleton />;
  if (total === 0) {
    return (
      <EmptyState
        icon={SearchX}
        title={`No ${topicKind(topic)} drills yet.`}
        text="Try another age or topic."
      >
        <ButtonLink to="/drills">Browse Drills</ButtonLink>
      </EmptyState>
    );
  }
  const filters = new URLSearchParams(
    Object.entries(topic).map(([name, value]) => [name, String(value)]),
  );
  return (
    <section>
      <div className="mb-3 text-sm">
        <div className="flex items-center justify-between gap-3">
          <h2 className="text-2xl">{countOf(total, 'drill')}</h2>
          <ButtonLink to={`/drills?${filters.toString()}`} variant="outline" size="sm">
            <SlidersHorizontal /> Search and filter
          </ButtonLink>
        </div>
        {note}
      </div>
      <DrillGrid drills={drillsOf(query)} Card={Card} heading="h3" belowFold />
      <LoadMoreDrills query={query} />
    </section>
  );
}
