import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api, unwrap } from '@/api/client';
import { formatNumber } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { PageHeading } from '../shared/page-heading';
import { Pager } from '../shared/pager';
import { Panel } from '../shared/panel';
import { useSiteTime } from '../shared/use-site-time';
import { isUnderWay, PROGRESS_REFETCH_MS, type Letter } from './letter-api';
import { describeSegment } from './letter-words';
import { NewLetterButton } from './new-letter-button';
import { PauseNotice } from './pause-notice';
import { RatePanel } from './rate-panel';
import { StatusBadge } from './status-badge';

const PAGE_SIZE = 20;

function LetterRow({ letter }: { letter: Letter }): ReactNode {
  const { dateTime, date } = useSiteTime();
  const { id, subject, status, sent, recipients, startedAt, sendAt, updatedAt } = letter;
  const unsent = sendAt ? `Goes out ${dateTime(sendAt)}` : `Edited ${date(updatedAt)}`;
  return (
    <li>
      <Link
        to={`/admin/letters/${id}`}
        className="-mx-2 flex items-center justify-between gap-3 rounded-lg px-2 py-3 hover:bg-muted"
      >
        <span className="min-w-0">
          <span className="block font-semibold wrap-anywhere">{subject || 'No subject yet'}</span>
          <span className="text-sm text-muted-foreground">
            {describeSegment(letter)} ·{' '}
            {startedAt
              ? `${formatNumber(sent)} of ${formatNumber(recipients)} sent · ${date(startedAt)}`
              : unsent}
          </span>
        </span>
        <StatusBadge status={status} />
      </Link>
    </li>
  );
}

export default function LettersPage(): ReactNode {
  const [offset, setOffset] = useState(0);
  const letters = useQuery({
    queryKey: ['admin', 'letters', 'list', offset],
    queryFn: () =>
      unwrap(api.GET('/api/admin/letters', { params: { query: { limit: PAGE_SIZE, offset } } })),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.items.some(isUnderWay) ? PROGRESS_REFETCH_MS : false,
  });
  return (
    <>
      <PageHeading title="Letters" description="Write to the members who asked for your news.">
        <NewLetterButton>
          <Plus /> New Letter
        </NewLetterButton>
      </PageHeading>
      {letters.data?.items.some(({ status }) => status === 'sending') && <PauseNotice />}
      <div className="grid items-start gap-6 @4xl:grid-cols-[2fr_1fr]">
        <Panel title="Your letters">
          <Loaded query={letters} what="the letters">
            {({ items, hasMore }) =>
              items.length === 0 && offset === 0 ? (
                <NothingYet>
                  No letters yet. Press New Letter to write one. Members agree to news when they
                  sign up, or on their account page.
                </NothingYet>
              ) : (
                <div>
                  <ul className="divide-y">
                    {items.map((letter) => (
                      <LetterRow key={letter.id} letter={letter} />
                    ))}
                  </ul>
                  <Pager
                    offset={offset}
                    limit={PAGE_SIZE}
                    count={items.length}
                    hasMore={hasMore}
                    onChange={setOffset}
                  />
                </div>
              )
            }
          </Loaded>
        </Panel>
        <RatePanel />
      </div>
    </>
  );
}
