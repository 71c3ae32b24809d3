import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import { Button } from '@/components/ui/button';
import {
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@/components/ui/table';
import { formatNumber } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Pager } from '../shared/pager';
import { Panel } from '../shared/panel';
import { DRILLS_PER_PAGE, type RatingsRequest, ratingsQuery } from './queries';

const COLUMNS = [
  ['worked', 'Worked'],
  ['tooEasy', 'Too easy'],
  ['tooHard', 'Too hard'],
  ['neverAgain', 'Never again'],
] as const;
const ORDERS = [['total', 'Most rated'], ...COLUMNS] as const;

export function RatingsTable({ className }: { className?: string }): ReactNode {
  const [request, setRequest] = useState<RatingsRequest>({ sort: 'total', offset: 0 });
  const query = useQuery(ratingsQuery(request));
  return (
    <Panel
      title="What Coaches Said"
      description="How drills were rated after teams’ practices. Counts only, tied to no coach or team."
      className={className}
    >
      <Loaded query={query} what="the ratings">
        {({ items, total, offset }) =>
          total === 0 ? (
            <NothingYet>No coach has rated a drill yet.</NothingYet>
          ) : (
            <>
              <div role="group" aria-label="Sort by" className="mb-3 flex flex-wrap gap-2">
                {ORDERS.map(([sort, label]) => (
                  <Button
                    key={sort}
                    size="sm"
                    variant={sort === request.sort ? undefined : 'outline'}
                    aria-pressed={sort === request.sort}
                    onClick={() => setRequest({ sort, offset: 0 })}
                  >
                    {label}
                  </Button>
                ))}
              </div>
              <Table label="What Coaches Said">
                <TableHeader>
                  <TableHead>Drill</TableHead>
                  {COLUMNS.map(([key, label]) => (
                    <TableHead key={key} numeric>
                      {label}
                    </TableHead>
                  ))}
                </TableHeader>
                <TableBody>
                  {items.map((drill) => (
                    <TableRow key={drill.id} className="grid-cols-[repeat(4,auto)]">
                      <TableCell className="wrap-anywhere">
                        <Link to={drillPath(drill.id)} className="font-semibold hover:underline">
                          {drill.title}
                        </Link>
                      </TableCell>
                      {COLUMNS.map(([key, label]) => (
                        <TableCell key={key} label={label} numeric>
                          {formatNumber(drill[key])}
                        </TableCell>
                      ))}
                    </TableRow>
                  ))}
                </TableBody>
              </Table>
              <Pager
                label="Pages of ratings"
                offset={offset}
                limit={DRILLS_PER_PAGE}
                count={items.length}
                total={total}
                onChange={(next) => setRequest({ ...request, offset: next })}
              />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
