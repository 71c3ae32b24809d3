import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api, unwrap, type Schemas } from '@/api/client';
import { Select } from '@/components/ui/select';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Pager } from '../shared/pager';
import { Panel } from '../shared/panel';
import { useSiteTime } from '../shared/use-site-time';
import type { Letter } from './letter-api';

type Status = Schemas['LetterRecipient']['status'];

const PAGE_SIZE = 10;
const LABELS: Record<Status, string> = {
  sent: 'Sent',
  waiting: 'Waiting',
  skipped: 'Skipped',
  failed: 'Failed',
};

export function RecipientList({ letter }: { letter: Letter }): ReactNode {
  const { id, sent, skipped, failed } = letter;
  const { dateTime } = useSiteTime();
  const [{ status, offset }, show] = useState<{ status: Status; offset: number }>({
    status: failed > 0 ? 'failed' : 'sent',
    offset: 0,
  });
  const query = { status, offset, limit: PAGE_SIZE };
  const recipients = useQuery({
    queryKey: ['admin', 'letters', 'recipients', id, query, sent + skipped + failed],
    queryFn: () =>
      unwrap(api.GET('/api/admin/letters/{id}/recipients', { params: { path: { id }, query } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const filter = (
    <Select
      aria-label="Which recipients"
      value={status}
      onChange={({ target }) => show({ status: target.value as Status, offset: 0 })}
    >
      {Object.entries(LABELS).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Panel title="Recipients" action={filter}>
      <Loaded query={recipients} what="the recipients">
        {({ items, hasMore }) => (
          <div className="pt-2">
            {items.length === 0 && <NothingYet>Nobody is in this list.</NothingYet>}
            <ul className="divide-y">
              {items.map(({ userId, email, reason, settledAt }) => (
                <li key={userId}>
                  <Link to={`/admin/users/${userId}`} className="block min-h-11 py-2 wrap-anywhere">
                    <span className="block font-semibold">{email}</span>
                    <span className="text-sm text-muted-foreground">
                      {reason ?? (settledAt && dateTime(settledAt))}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
            <Pager
              offset={offset}
              limit={PAGE_SIZE}
              count={items.length}
              hasMore={hasMore}
              onChange={(next) => show({ status, offset: next })}
            />
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
