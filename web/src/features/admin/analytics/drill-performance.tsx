import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { drillPath } from '@shared/site/pages';
import { formatNumber } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { StatCard, StatGrid } from '../shared/stat-card';
import { DrillTable } from './drill-table';
import { ProFreeSplit } from './pro-free-split';
import { downloadsQuery, drillStatsQuery } from './queries';
import { Ranking } from './ranking';
import { RatingsTable } from './ratings-table';

const POPULAR_DRILLS = 5;

const SUMMARY = [
  ['Total Downloads', 'total', 'All time, by members only'],
  ['Last 30 Days', 'last30Days', 'Downloads, up to this minute'],
  ['Last 7 Days', 'last7Days', 'Downloads, up to this minute'],
  ['Last 24 Hours', 'last24Hours', 'Downloads, up to this minute'],
] as const;

export function DrillPerformance(): ReactNode {
  const { data: summary, isError } = useQuery(downloadsQuery);
  const top = useQuery(drillStatsQuery(0));
  return (
    <>
      {/* The split below shows this query's error, with Retry. */}
      {(summary !== undefined || !isError) && (
        <StatGrid className="col-span-full">
          {SUMMARY.map(([label, key, note]) => (
            <StatCard
              key={key}
              label={label}
              value={summary && formatNumber(summary[key])}
              note={note}
            />
          ))}
        </StatGrid>
      )}
      <Panel title="Top 5 Popular Drills" description="The most downloaded of all time.">
        <Loaded query={top} what="the popular drills">
          {({ items }) => (
            <Ranking
              label="Top 5 Popular Drills"
              headings={['Drill', 'Downloads']}
              rows={items
                .filter(({ total }) => total > 0)
                .slice(0, POPULAR_DRILLS)
                .map(({ id, title, total }) => ({ name: title, count: total, to: drillPath(id) }))}
              empty="No drill has been downloaded yet."
            />
          )}
        </Loaded>
      </Panel>
      <ProFreeSplit />
      <DrillTable className="col-span-full" />
      <RatingsTable className="col-span-full" />
    </>
  );
}
