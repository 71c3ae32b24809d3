import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Problem } from '@shared/planning/problems';
import { hasBegun, whenIn } from '@shared/season/dates';
import { errorMessage } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { QueueStatus } from '@/features/offline/queue-status';
import { queueWrite, useQueuedWrites } from '@/features/offline/queued-writes';
import { isUnsent } from '@/features/offline/write-queue';
import { TEAM_DAY, useUpcoming } from '@/features/team-day/upcoming';
import { formatDay, topicOf } from '@/features/teams/format';
import type { MatchTeam } from '../data/fixtures';

export interface ReAimProps {
  team: MatchTeam;
  /** The match's. */
  date: string;
  problem: Problem;
}

/** Only the server can choose drills, so with no signal the coach decides on the topic alone. */
export function ReAimOffline({ team, date, problem }: ReAimProps): ReactNode {
  const kept = useUpcoming({ enabled: false }).data?.teams.find(({ id }) => id === team.id);
  const [now] = useState(() => whenIn(team.timeZone, new Date()));
  const next = kept?.practices.find(
    (it) => it.date >= date && !it.isCancelled && !hasBegun(it, now),
  );
  const path = `/api/teams/${team.id}/seasons/${next?.seasonId}/weeks/${next?.week}`;
  const body = { problem: problem.id };
  const waiting = useQueuedWrites().writes.findLast((it) => it.path === path && isUnsent(it));
  const aim = useMutation({
    mutationFn: () =>
      queueWrite({ method: 'PATCH', path, body, label: 'Next week’s aim', changes: TEAM_DAY }),
  });

  if (!next?.seasonId)
    return (
      <Notice tone="warning">
        Changing the season needs a connection. Open this match again once you have one.
      </Notice>
    );
  if (aim.isSuccess || JSON.stringify(waiting?.body) === JSON.stringify(body))
    return (
      <Notice title={`You chose this for week ${next.week}`}>
        <QueueStatus path={path} />
      </Notice>
    );
  if (next.problem === problem.id && !waiting)
    return (
      <Notice title={`Week ${next.week} is already aimed at this`}>
        {formatDay(next.date)} is its next practice.
      </Notice>
    );
  return (
    <>
      <Notice tone="warning" title="The new drills can’t be shown without a connection">
        From {formatDay(next.date)}, week {next.week} would work on this in place of{' '}
        <strong>{topicOf(next)}</strong>. A practice that you edited stays as it is.
      </Notice>
      {aim.error && <Notice tone="error">{errorMessage(aim.error)}</Notice>}
      <Button size="lg" busy={aim.isPending} onClick={() => aim.mutate()}>
        Aim week {next.week} at this anyway
      </Button>
    </>
  );
}
