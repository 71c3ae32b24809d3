import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Problem } from '@shared/planning/problems';
import { errorMessage } from '@/api/client';
import { isRefusal } from '@/api/query-client';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { FETCH_MS, isOffline } from '@/features/offline/connection';
import { recallRequest, suggestionPath } from '@/features/plans/request/request';
import { topicOf } from '@/features/teams/format';
import { teamPath } from '@/features/teams/paths';
import { withTimeLimit } from '@/lib/time-limit';
import { previewNextWeek, setTopic, type NextWeek } from './re-aim';
import { ReAimOffline, type ReAimProps } from './re-aim-offline';
import { WeekPreview } from './week-preview';

export function ReAimDialog({
  onClose,
  ...props
}: ReAimProps & { onClose: () => void }): ReactNode {
  const { team, problem } = props;
  return (
    <FormDialog title={problem.title} description={`The aim: ${problem.aim}`} onClose={onClose}>
      {team.role === 'head-coach' ? (
        <ReAim {...props} />
      ) : (
        <>
          <Notice>
            Only the head coach can change the season’s practices, so tell them what you saw.
          </Notice>
          <WhatToSay problem={problem} />
          <OnePractice {...props} />
        </>
      )}
    </FormDialog>
  );
}

function ReAim(props: ReAimProps): ReactNode {
  const { team, date, problem } = props;
  const preview = useQuery({
    queryKey: ['re-aim', team.id, date, problem.id],
    queryFn: () => withTimeLimit(FETCH_MS, previewNextWeek(team.id, date, problem.id)),
    // It is also the way back to the week's old topic.
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
  if (preview.data) return <Offer {...props} next={preview.data} />;
  if (preview.isError)
    return (
      <>
        {isRefusal(preview.error) ? (
          <Notice tone="warning">{errorMessage(preview.error)}</Notice>
        ) : (
          <ReAimOffline {...props} />
        )}
        <WhatToSay problem={problem} />
        <Button variant="outline" busy={preview.isFetching} onClick={() => void preview.refetch()}>
          {isRefusal(preview.error) ? 'Try again' : 'Try the connection again'}
        </Button>
      </>
    );
  if (preview.isPending)
    return (
      <div role="status">
        <span className="sr-only">Looking at next week...</span>
        <Skeleton className="h-64" />
      </div>
    );
  return (
    <>
      <Notice>The team has no coming practice that a season could change.</Notice>
      <OnePractice {...props} />
      <ButtonLink to={teamPath(team.id)} variant="link" className="-my-3">
        Open the season
      </ButtonLink>
    </>
  );
}

function Offer({ next, ...props }: ReAimProps & { next: NextWeek }): ReactNode {
  const { team, problem } = props;
  const { week, practices } = next;
  const apply = useMutation({ mutationFn: () => setTopic(team.id, next, { problem: problem.id }) });
  const undo = useMutation({
    mutationFn: () => setTopic(team.id, next, week),
    onSuccess: apply.reset,
  });
  const error = apply.error ?? undo.error;
  const failure = error && <Notice tone="error">{errorMessage(error)}</Notice>;
  const isLocked = practices.some((it) => it.isLocked);

  if (week.problem === problem.id || apply.isSuccess)
    return (
      <>
        <Notice
          title={`Week ${week.number} is ${apply.isSuccess ? 'now' : 'already'} aimed at this`}
        >
          {isLocked
            ? 'Its practices get their drills once you have Pro.'
            : 'It shows in the season and on the home page.'}
        </Notice>
        {failure}
        {isLocked && <OnePractice {...props} />}
        <div className="grid gap-2">
          <ButtonLink to={`${teamPath(team.id)}?season=${next.season.id}`} size="lg">
            Open the season
          </ButtonLink>
          {apply.isSuccess && (
            <Button variant="ghost" busy={undo.isPending} onClick={() => undo.mutate()}>
              Go back to “{topicOf(week)}”
            </Button>
          )}
        </div>
      </>
    );
  return (
    <>
      <WeekPreview next={next} />
      {failure}
      <div className="grid gap-2">
        <Button size="lg" busy={apply.isPending} onClick={() => apply.mutate()}>
          {apply.isPending ? 'Changing...' : `Aim week ${week.number} at this`}
        </Button>
        {isLocked && <OnePractice {...props} />}
      </div>
    </>
  );
}

function WhatToSay({ problem }: { problem: Problem }): ReactNode {
  return (
    <div>
      <h3 className="text-lg">What to say</h3>
      <ul className="list-disc pl-5">
        {problem.say.map((words) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
    </div>
  );
}

/** The planner is open to everyone, whatever the season allows. */
function OnePractice({ team, problem }: ReAimProps): ReactNode {
  if (isOffline()) return null;
  const request = { age: team.age, players: team.players.length, problem: problem.id };
  return (
    <ButtonLink to={suggestionPath({ ...recallRequest(), ...request })} variant="outline" size="lg">
      Plan one practice for it
    </ButtonLink>
  );
}
