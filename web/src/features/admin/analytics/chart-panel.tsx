import type { UseQueryResult } from '@tanstack/react-query';
import { ChartColumn, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import { Chart, type ChartData } from './chart';
import { ChartTable } from './chart-table';

interface ChartPanelProps<Data, Row> {
  title: string;
  description: string;
  query: UseQueryResult<Data>;
  chart: (data: Data) => ChartData<Row>;
  /** Shown instead of a chart with nothing to draw. */
  empty: string;
  /** Whether a row is worth drawing. By default, when some series is not zero. */
  counts?: (row: Row) => boolean;
  className?: string;
  /** Goes under the chart. */
  footer?: (data: Data) => ReactNode;
}

/** A chart over time, with a switch to the same figures as a table. */
export function ChartPanel<Data, Row>({
  title,
  query,
  chart,
  empty,
  counts,
  footer,
  ...panel
}: ChartPanelProps<Data, Row>): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const drawn = query.data === undefined ? undefined : chart(query.data);
  const hasFigures = drawn?.rows.some(
    counts ?? ((row) => drawn.series.some(({ value }) => Boolean(value(row)))),
  );
  const View = asTable ? ChartTable : Chart;
  const toggle = (
    <Button
      variant="ghost"
      size="sm"
      aria-label={`Show ${title} as a ${asTable ? 'chart' : 'table'}`}
      className="-mr-2 text-muted-foreground"
      onClick={() => setAsTable(!asTable)}
    >
      {asTable ? <ChartColumn /> : <Table2 />} {asTable ? 'Chart' : 'Table'}
    </Button>
  );
  return (
    <Panel title={title} action={hasFigures && toggle} {...panel}>
      <Loaded query={query} what="this chart" skeleton={<Skeleton className="h-60" />}>
        {(data) => (
          <>
            {drawn && hasFigures ? (
              <View label={title} {...drawn} />
            ) : (
              <NothingYet className={footer ? undefined : '@3xl:h-60'}>{empty}</NothingYet>
            )}
            {footer?.(data)}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
