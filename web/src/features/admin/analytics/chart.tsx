import type { ReactNode } from 'react';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { NO_VALUE } from '../shared/format';
import type { Period } from './periods';
import type { Column, Series } from './series';

export interface ChartData<Row> {
  /** Oldest first. */
  rows: Row[];
  period: Period<Row>;
  series: Series<Row>[];
  /** Shown in the table and the tooltip only. */
  details?: Column<Row>[];
}

export function cellText<Row>({ value, format }: Column<Row>, row: Row): string {
  const figure = value(row);
  return figure === null ? NO_VALUE : format(figure);
}

export function Swatch({ color }: { color: string }): ReactNode {
  return <span className="size-2.5 shrink-0 rounded-full" style={{ background: color }} />;
}

function mark<Row>({ label, shape, color, value }: Series<Row>): ReactNode {
  const common = {
    name: label,
    dataKey: ({ row }: { row: Row }) => value(row),
    // The figures reload every half minute, and should not move when they do.
    isAnimationActive: false,
  };
  const line = { stroke: color, strokeWidth: 2, dot: { r: 2.5, fill: color, fillOpacity: 1 } };
  if (shape === 'line') return <Line key={label} {...common} {...line} />;
  if (shape === 'area')
    return <Area key={label} {...common} {...line} fill={color} fillOpacity={0.14} />;
  return (
    <Bar
      key={label}
      {...common}
      stackId="bars"
      fill={color}
      stroke="var(--color-card)"
      maxBarSize={36}
      radius={2}
    />
  );
}

const axis = {
  axisLine: false,
  tickLine: false,
  tick: { fill: 'var(--color-muted-foreground)', fontSize: 12 },
};

export function Chart<Row>({
  label,
  rows,
  period,
  series,
  details = [],
}: ChartData<Row> & { label: string }): ReactNode {
  const points = rows.map((row, index) => ({ row, index }));
  const tick = (index: number): string => (rows[index] ? period.tick(rows[index]) : '');
  const roundFigure = (value: number): string =>
    series[0]?.format(value).replace(/\.0+(?=\D*$)/, '') ?? '';

  function tooltip({ label: index }: { label?: string | number }): ReactNode {
    const row = rows[Number(index)];
    if (!row) return null;
    return (
      <div role="status" className="rounded-xl border bg-popover px-3 py-2 text-sm shadow-xl">
        <p className="font-semibold">{period.name(row)}</p>
        {[...series, ...details].map((column) => (
          <p key={column.label} className="flex justify-between gap-4">
            <span className="text-muted-foreground">{column.label}</span>
            <span className="font-medium tabular-nums">{cellText(column, row)}</span>
          </p>
        ))}
      </div>
    );
  }

  return (
    <div className="flex h-60 flex-col gap-2 [&_g]:outline-none">
      <ComposedChart
        responsive
        aria-label={`${label} chart`}
        className="min-h-0 w-full flex-1"
        data={points}
        stackOffset="sign"
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-border)" />
        <XAxis
          {...axis}
          dataKey="index"
          tickFormatter={tick}
          interval="equidistantPreserveEnd"
          minTickGap={10}
        />
        <YAxis {...axis} width="auto" allowDecimals={false} tickFormatter={roundFigure} />
        <ReferenceLine y={0} stroke="var(--color-input)" />
        <Tooltip
          content={tooltip}
          filterNull={false}
          isAnimationActive={false}
          cursor={{ stroke: 'var(--color-input)' }}
        />
        {series.map(mark)}
      </ComposedChart>
      {series.length > 1 && (
        <ul className="flex flex-wrap justify-center gap-x-4 text-xs text-muted-foreground">
          {series.map(({ label, color }) => (
            <li key={label} className="flex items-center gap-1.5">
              <Swatch color={color} /> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
