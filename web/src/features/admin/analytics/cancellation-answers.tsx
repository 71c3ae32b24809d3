import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { countOf } from '@shared/format/count-of';
import { api, type Schemas, unwrap } from '@/api/client';
import { Badge } from '@/components/ui/badge';
import { CANCELLATION_REASONS } from '@/features/membership/cancellation-reasons';
import { formatNumber } from '../shared/format';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Pager } from '../shared/pager';
import { Panel } from '../shared/panel';
import { useSiteTime } from '../shared/use-site-time';
import { Ranking } from './ranking';

const PER_PAGE = 5;

function Answer({ answer }: { answer: Schemas['CancellationAnswer'] }): ReactNode {
  const { date } = useSiteTime();
  return (
    <li className="py-3 wrap-anywhere first:pt-0">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold">
        {CANCELLATION_REASONS[answer.reason]}
        {answer.inTrial && <Badge variant="secondary">In the trial</Badge>}
        {answer.isKept && <Badge>Stayed after all</Badge>}
      </p>
      {answer.comment && <p className="mt-1 whitespace-pre-line">{answer.comment}</p>}
      <p className="mt-1 text-sm text-muted-foreground">
        <Link to={`/admin/users/${answer.userId}`} className="link">
          {answer.email}
        </Link>
        , <span className="whitespace-nowrap">{date(answer.canceledAt)}</span>
      </p>
    </li>
  );
}

export function CancellationAnswers(): ReactNode {
  const [offset, setOffset] = useState(0);
  const query = useQuery({
    queryKey: ['admin', 'cancellations', offset],
    queryFn: async () => {
      const params = { query: { offset, limit: PER_PAGE } };
      return { ...(await unwrap(api.GET('/api/admin/cancellations', { params }))), offset };
    },
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title="Why Members Canceled"
      description="Each member who cancels is asked once, and need not answer."
      className="col-span-full"
    >
      <Loaded query={query} what="the answers">
        {(page) =>
          page.total === 0 ? (
            <NothingYet>
              {page.canceled === 0
                ? 'Nobody has been asked yet.'
                : `${countOf(page.canceled, 'cancellation')}, and no answer yet.`}
            </NothingYet>
          ) : (
            <div className="grid grid-cols-1 gap-x-10 gap-y-6 @3xl:grid-cols-2">
              <div>
                <Ranking
                  label="Reasons for canceling"
                  headings={['Reason', 'Answers']}
                  rows={page.reasons.map(({ reason, count }) => ({
                    name: CANCELLATION_REASONS[reason],
                    count,
                  }))}
                  empty="No answer yet."
                />
                <p className="mt-3 text-sm text-muted-foreground">
                  {formatNumber(page.total)} of {countOf(page.canceled, 'cancellation')} answered.
                </p>
              </div>
              <div>
                <ul aria-label="Answers, newest first" className="divide-y">
                  {page.items.map((answer) => (
                    <Answer key={answer.userId + answer.canceledAt} answer={answer} />
                  ))}
                </ul>
                <Pager
                  label="Pages of answers"
                  offset={page.offset}
                  limit={PER_PAGE}
                  count={page.items.length}
                  total={page.total}
                  onChange={setOffset}
                />
              </div>
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
