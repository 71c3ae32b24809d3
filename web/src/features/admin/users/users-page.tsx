import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Crown, SearchX, UserPlus, UserRound, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, unwrap, type Schemas } from '@/api/client';
import { EmptyState } from '@/components/empty-state';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Select } from '@/components/ui/select';
import { ExportLink } from '../shared/export-link';
import { formatNumber, formatPercent } from '../shared/format';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { OverviewCards, type OverviewCard } from '../shared/overview-cards';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { LIVE_STATS } from '../shared/queries';
import { TableSearch } from '../shared/table-search';
import { useTableParams } from '../shared/use-table-params';
import { EmailDialog } from './email-dialog';
import { UsersTable } from './users-table';

const PAGE_SIZE = 25;

const CARDS: OverviewCard[] = [
  {
    label: 'Total Users',
    icon: Users,
    value: (it) => formatNumber(it.totalUsers),
    note: () => 'Every account',
  },
  {
    label: 'Pro Members',
    icon: Crown,
    value: (it) => formatNumber(it.proMembers),
    note: (it) => `${formatPercent(it.conversionRate)} of all users`,
  },
  {
    label: 'Free Users',
    icon: UserRound,
    value: (it) => formatNumber(it.freeUsers),
    note: () => 'Without Pro',
  },
  {
    label: 'New Users',
    icon: UserPlus,
    value: (it) => formatNumber(it.newUsers),
    note: () => 'In the last 30 days',
  },
];

const FILTERS = [
  { value: 'all', label: 'All users' },
  { value: 'pro', label: 'Pro' },
  { value: 'free', label: 'Free' },
  { value: 'admin', label: 'Admins' },
  { value: 'unverified', label: 'Unverified' },
  { value: 'paying-twice', label: 'Paying twice' },
] as const;

const SORTS = [
  { value: 'newest', label: 'Newest first', sort: 'joined', order: 'desc' },
  { value: 'oldest', label: 'Oldest first', sort: 'joined', order: 'asc' },
  { value: 'name', label: 'Name, A to Z', sort: 'name', order: 'asc' },
  { value: 'name-desc', label: 'Name, Z to A', sort: 'name', order: 'desc' },
  { value: 'email', label: 'Email, A to Z', sort: 'email', order: 'asc' },
  { value: 'email-desc', label: 'Email, Z to A', sort: 'email', order: 'desc' },
] as const;

function options(choices: readonly { value: string; label: string }[]): ReactNode {
  return choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export default function UsersPage(): ReactNode {
  const params = useTableParams();
  const { offset } = params;
  const q = params.text('q');
  const filter = FILTERS.find(({ value }) => value === params.text('filter'))?.value ?? 'all';
  const sorting = SORTS.find(({ value }) => value === params.text('sort')) ?? SORTS[0];
  const query = { q, filter, sort: sorting.sort, order: sorting.order, limit: PAGE_SIZE, offset };
  const members = useQuery({
    queryKey: ['admin', 'members', query],
    queryFn: () => unwrap(api.GET('/api/admin/users', { params: { query } })),
    placeholderData: keepPreviousData,
    ...LIVE_STATS,
  });
  const [recipient, setRecipient] = useState<Schemas['MemberRow']>();
  const csvQuery = new URLSearchParams({ filter, ...(q && { q }) }).toString();

  return (
    <>
      <PageHeading title="Users" description="Open a name to manage that member.">
        <ExportLink path={`/api/admin/exports/users.csv?${csvQuery}`}>
          Download CSV{(q !== undefined || filter !== 'all') && ' (filtered)'}
        </ExportLink>
      </PageHeading>
      <OverviewCards cards={CARDS} />
      <Card className="p-4" aria-busy={members.isPlaceholderData}>
        <div className="mb-3 grid grid-cols-2 gap-2 @2xl:grid-cols-[1fr_11rem_11rem]">
          <TableSearch
            label="Search by name or email"
            className="@max-2xl:col-span-2"
            value={q}
            onSearch={(text) => params.set({ q: text })}
          />
          <Select
            aria-label="Show"
            value={filter}
            onChange={(event) => params.set({ filter: event.target.value })}
          >
            {options(FILTERS)}
          </Select>
          <Select
            aria-label="Sort by"
            value={sorting.value}
            onChange={(event) => params.set({ sort: event.target.value })}
          >
            {options(SORTS)}
          </Select>
        </div>
        <Loaded query={members} what="the users" skeleton={<RowsSkeleton rows={8} />}>
          {({ items, total, totalIsCapped }) =>
            items.length === 0 && offset === 0 ? (
              <EmptyState
                icon={SearchX}
                title="No users match."
                text="Try another spelling, or look through everyone."
              >
                <Button variant="outline" onClick={params.clear}>
                  Show all users
                </Button>
              </EmptyState>
            ) : (
              <>
                <UsersTable members={items} onEmail={setRecipient} />
                <Pager
                  offset={offset}
                  limit={PAGE_SIZE}
                  count={items.length}
                  total={total}
                  totalIsCapped={totalIsCapped}
                  onChange={params.setOffset}
                />
              </>
            )
          }
        </Loaded>
      </Card>
      {recipient && <EmailDialog member={recipient} onClose={() => setRecipient(undefined)} />}
    </>
  );
}
