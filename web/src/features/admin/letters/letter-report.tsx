import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { formatZone } from '@/lib/time-zone';
import { clearError, reportFailure } from '../report-failure';
import { formatNumber } from '../shared/format';
import { PageHeading } from '../shared/page-heading';
import { StatCard, StatGrid } from '../shared/stat-card';
import { useSiteTime } from '../shared/use-site-time';
import { at, paceQuery, showLetter, type Letter } from './letter-api';
import { LetterPreview } from './letter-preview';
import { describeSegment, membersInWords, timeToSend } from './letter-words';
import { NewLetterButton } from './new-letter-button';
import { PauseNotice } from './pause-notice';
import { RecipientList } from './recipient-list';
import { StatusBadge } from './status-badge';

const HELD = {
  restored:
    'The site was restored from a backup that was made before this letter was finished. Members who are shown as waiting may have had it since. If you resume, they get it again.',
  refused:
    'The mail server refused this letter’s content several times in a row, so the site stopped it. Its reasons are under Recipients.',
};

function waitingFor({ recipients, sent, skipped, failed }: Letter): number {
  return recipients - sent - skipped - failed;
}

function LetterProgress({ letter }: { letter: Letter }): ReactNode {
  const { status, recipients, sent, skipped, failed } = letter;
  const waiting = waitingFor(letter);
  const { perHour, pauseReason } = useQuery(paceQuery).data ?? {};
  const outlook =
    status === 'sending' && perHour && !pauseReason
      ? `${timeToSend(waiting + 1, perHour)} at ${formatNumber(perHour)} an hour`
      : undefined;
  return (
    <>
      {status !== 'sent' && (
        <Progress aria-label="Progress" value={100 - (100 * waiting) / Math.max(recipients, 1)} />
      )}
      <StatGrid>
        <StatCard
          label="Sent"
          value={formatNumber(sent)}
          note={`of ${membersInWords(recipients)}`}
        />
        <StatCard label="Waiting" value={formatNumber(waiting)} note={outlook} />
        <StatCard
          label="Skipped"
          value={formatNumber(skipped)}
          note="Unsubscribed or left the segment"
        />
        <StatCard label="Failed" value={formatNumber(failed)} note="Refused by the mail server" />
      </StatGrid>
    </>
  );
}

/** A letter that is no longer a draft. */
export function LetterReport({ letter }: { letter: Letter }): ReactNode {
  const { id, subject, status, heldBecause, sendAt, startedAt } = letter;
  const { dateTime, timeZone } = useSiteTime();
  const [isAsking, setAsking] = useState(false);
  // It may replace the editor, which was scrolled down to Send and may have reported a lost answer.
  useEffect(() => {
    window.scrollTo(0, 0);
    clearError();
  }, []);

  const ask = async (action: 'stop' | 'resume' | 'unschedule'): Promise<void> =>
    showLetter(await unwrap(api.POST(`/api/admin/letters/{id}/${action}`, at(id))));
  const halt = useMutation({
    mutationFn: ask,
    onError: (error, action) => reportFailure(`Could not ${action} the letter`, error),
  });

  return (
    <>
      <PageHeading
        title={subject}
        description={
          <>
            <StatusBadge status={status} /> {describeSegment(letter)}
            {startedAt && ` · Started ${dateTime(startedAt)}`}
          </>
        }
      >
        {status === 'scheduled' && (
          <Button busy={halt.isPending} onClick={() => halt.mutate('unschedule')}>
            Unschedule
          </Button>
        )}
        {status === 'sending' && (
          <Button variant="destructive" busy={halt.isPending} onClick={() => halt.mutate('stop')}>
            Stop Sending
          </Button>
        )}
        {status === 'stopped' && <Button onClick={() => setAsking(true)}>Resume</Button>}
        <NewLetterButton variant="outline" copyOf={letter}>
          Copy to a New Draft
        </NewLetterButton>
      </PageHeading>
      {status === 'sending' && <PauseNotice />}
      {status === 'stopped' && heldBecause && <Notice tone="warning">{HELD[heldBecause]}</Notice>}
      {status === 'scheduled' && sendAt && (
        <Notice title={`Goes out ${dateTime(sendAt)}, ${formatZone(timeZone)}`}>
          It goes to those who are in the segment then and have agreed to news. Unschedule it to
          change it.
        </Notice>
      )}
      {startedAt && <LetterProgress letter={letter} />}
      <div className="grid items-start gap-6 @4xl:grid-cols-2">
        {startedAt && <RecipientList letter={letter} />}
        <LetterPreview words={letter} />
      </div>
      {isAsking && (
        <ConfirmDialog
          title="Resume this letter?"
          description={`It goes on to the ${membersInWords(waitingFor(letter))} still waiting.`}
          confirmLabel="Resume"
          onConfirm={() => ask('resume')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
