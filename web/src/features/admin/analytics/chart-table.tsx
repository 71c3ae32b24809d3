import type { ReactNode } from 'react';
import {
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@/components/ui/table';
import { cellText, type ChartData } from './chart';

/** A chart's figures, newest first. */
export function ChartTable<Row>({
  label,
  rows,
  period,
  series,
  details = [],
}: ChartData<Row> & { label: string }): ReactNode {
  const columns = [...series, ...details];
  return (
    <div role="group" aria-label={`${label} figures`} tabIndex={0} className="overflow-x-auto">
      <Table label={label} stack={false} className="max-sm:text-xs">
        <TableHeader>
          <TableHead>{period.heading}</TableHead>
          {columns.map((column) => (
            <TableHead key={column.label} numeric className="max-sm:px-1">
              {column.label}
            </TableHead>
          ))}
        </TableHeader>
        <TableBody>
          {[...rows].reverse().map((row, index) => (
            <TableRow key={index}>
              <TableCell className="py-2 whitespace-nowrap">{period.name(row)}</TableCell>
              {columns.map((column) => (
                <TableCell key={column.label} numeric className="py-2 max-sm:px-1">
                  {cellText(column, row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
