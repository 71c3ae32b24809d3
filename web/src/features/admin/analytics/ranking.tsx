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
import { formatNumber } from '../shared/format';
import { NothingYet } from '../shared/nothing-yet';
import { COLORS } from './series';

interface RankingProps {
  label: string;
  headings: [name: string, count: string, action?: string];
  rows: { name: string; count: number; to?: string; action?: ReactNode }[];
  color?: string;
  empty: string;
}

/** A bar chart that is its own table. */
export function Ranking({
  label,
  headings,
  rows,
  color = COLORS.green,
  empty,
}: RankingProps): ReactNode {
  if (rows.length === 0) return <NothingYet>{empty}</NothingYet>;
  const most = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <Table label={label} stack={false}>
      <TableHeader>
        <TableHead className="w-full pt-0">{headings[0]}</TableHead>
        <TableHead numeric className="pt-0 whitespace-nowrap">
          {headings[1]}
        </TableHead>
        {headings[2] && (
          <TableHead className="pt-0">
            <span className="sr-only">{headings[2]}</span>
          </TableHead>
        )}
      </TableHeader>
      <TableBody className="divide-y-0">
        {rows.map(({ name, count, to, action }, index) => (
          <TableRow key={index} className="relative">
            <TableCell className="pt-2.5 pb-1 font-medium wrap-anywhere">
              {to ? (
                <Link to={to} className="after:absolute after:inset-0 hover:underline">
                  {name}
                </Link>
              ) : (
                name
              )}
              <div
                className="mt-1.5 h-2 rounded-full"
                style={{ width: `${(count / most) * 100}%`, background: color }}
              />
            </TableCell>
            <TableCell numeric className="pt-2.5 pb-1 font-semibold">
              {formatNumber(count)}
            </TableCell>
            {action && <TableCell className="px-0 py-0.5">{action}</TableCell>}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
