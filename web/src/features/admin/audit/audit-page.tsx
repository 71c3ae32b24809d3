import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { EmptyState } from '@/components/empty-state';
import { Card } from '@/components/ui/card';
import { Table, TableBody, TableHead, TableHeader } from '@/components/ui/table';
import { formatZone } from '@/lib/time-zone';
import { Loaded } from '../shared/loaded';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { useSiteTime } from '../shared/use-site-time';
import { useTableParams } from '../shared/use-table-params';
import { AuditRow } from './audit-row';

const PAGE_SIZE = 50;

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
        description={`What admins have done, newest first. Times are in ${formatZone(timeZone)}. An account keeps its #label here after it is deleted.`}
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
                      <AuditRow key={entry.id} line={entry} />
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
