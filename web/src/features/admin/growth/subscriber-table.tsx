import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@/components/ui/table';
import { cn } from '@/lib/cn';
import { COLORS } from '../analytics/series';
import { formatNumber, formatPercent } from '../shared/format';

export interface SubscriberRow {
  name: string;
  to?: string;
  /** A row that sums up what has no name of its own. */
  isRest?: boolean;
  signUps?: number;
  rate?: number | null;
  trials: number;
  subscribers: number;
  payingNow: number;
}

interface SubscriberTableProps {
  label: string;
  heading: string;
  rows: SubscriberRow[];
}

const cellClasses = 'py-2 max-sm:px-1.5';

/** Things by the subscribers that they brought, with a bar for each. */
export function SubscriberTable({ label, heading, rows }: SubscriberTableProps): ReactNode {
  const most = Math.max(1, ...rows.map(({ subscribers }) => subscribers));
  const hasSignUps = rows.some(({ signUps }) => signUps !== undefined);
  // A phone has room for three figures.
  const spare = hasSignUps ? 'max-sm:hidden' : '';
  const columns: [string, (row: SubscriberRow) => string, string, boolean][] = [
    ['Sign-ups', (row) => formatNumber(row.signUps ?? 0), '', hasSignUps],
    ['Trials', (row) => formatNumber(row.trials), spare, rows.some(({ trials }) => trials > 0)],
    ['Paid', (row) => formatNumber(row.subscribers), 'font-semibold', true],
    ['Rate', (row) => formatPercent(row.rate ?? null), '', hasSignUps],
    ['Paying now', (row) => formatNumber(row.payingNow), spare, true],
  ];
  const shown = columns.filter(([, , , isShown]) => isShown);
  return (
    <Table label={label} stack={false}>
      <TableHeader>
        <TableHead className="w-full py-2">{heading}</TableHead>
        {shown.map(([name, , classes]) => (
          <TableHead
            key={name}
            numeric
            className={cn(cellClasses, classes, hasSignUps && 'whitespace-nowrap sm:pl-6')}
          >
            {name}
          </TableHead>
        ))}
      </TableHeader>
      <TableBody>
        {rows.map((row, index) => (
          <TableRow key={index} className="relative">
            <TableCell
              className={cn(
                'py-2 wrap-anywhere',
                row.isRest ? 'text-muted-foreground' : 'font-medium',
              )}
            >
              {row.to ? (
                <Link to={row.to} className="after:absolute after:inset-0 hover:underline">
                  {row.name}
                </Link>
              ) : (
                row.name
              )}
              <div
                className="mt-1 h-1.5 rounded-full"
                style={{ width: `${(row.subscribers / most) * 100}%`, background: COLORS.gold }}
              />
            </TableCell>
            {shown.map(([name, text, classes]) => (
              <TableCell key={name} numeric className={cn(cellClasses, classes)}>
                {text(row)}
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
