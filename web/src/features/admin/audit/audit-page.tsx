import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api, unwrap, type Schemas } from '@/api/client';
import { EmptyState } from '@/components/empty-state';
import { Card } from '@/components/ui/card';
import {
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@/components/ui/table';
import { formatZone } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { useSiteTime } from '../shared/use-site-time';
import { useTableParams } from '../shared/use-table-params';

const PAGE_SIZE = 50;

function Entry({
  at,
  actor,
  action,
  subject,
  member,
}: Schemas['AuditPage']['items'][number]): ReactNode {
  const time = useSiteTime();
  return (
    <TableRow className="gap-y-0.5 @max-2xl/table:py-3">
      <TableCell className="wrap-anywhere">
        <span className="font-semibold">{action}</span>{' '}
        {member && (
          <Link to={`/admin/users/${member.id}`} className="link">
            {member.email}
          </Link>
        )}{' '}
        {subject && <p>{subject}</p>}
      </TableCell>
      <TableCell className="wrap-anywhere text-muted-foreground @2xl/table:min-w-52">
        {actor?.email ?? 'A deleted account'}
      </TableCell>
      <TableCell className="whitespace-nowrap text-muted-foreground">
        <time dateTime={at}>{time.dateTime(at)}</time>
      </TableCell>
    </TableRow>
  );
}

export default function AuditPage(): ReactNode {
  const { offset, setOffset } = useTableParams();
  const { timeZone } = useSiteTime();
  const log = useQuery({
    queryKey: ['admin', 'audit', offset],
    queryFn: () =>
      unwrap(api.GET('/api/admin/audit', { params: { query: { limit: PAGE_SIZE, offset } } })),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  return (
    <>
      <PageHeading
        title="Audit Log"
        description={`What admins have done, newest first. Times are in ${formatZone(timeZone)}.`}
      />
      <Card className="p-4 sm:p-6">
        <Loaded query={log} what="the audit log">
          {({ items, hasMore }) => (
            <>
              {items.length > 0 && (
                <Table label="Audit log">
                  <TableHeader>
                    <TableHead>Action</TableHead>
                    <TableHead>Admin</TableHead>
                    <TableHead>When</TableHead>
                  </TableHeader>
                  <TableBody>
                    {items.map((entry) => (
                      <Entry key={entry.id} {...entry} />
                    ))}
                  </TableBody>
                </Table>
              )}
              {items.length === 0 && offset === 0 && (
                <EmptyState
                  icon={ScrollText}
                  title="Nothing recorded yet."
                  text="When an admin changes a drill, a member or a setting, it is listed here."
                />
              )}
              <Pager
                offset={offset}
                limit={PAGE_SIZE}
                count={items.length}
                hasMore={hasMore}
                onChange={setOffset}
              />
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
