import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2Off, UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { api, hasCode, unwrap } from '@/api/client';
import { useUser } from '@/api/session';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import { authPath } from '@/lib/auth-path';
import { readStored, writeStored } from '@/lib/browser-storage';
import { cacheTeam, teamQuery } from './api';
import { JOIN_PATH, teamPath } from './paths';

/** The token waits here through a sign-in, because a return address would put it into logs. */
const WAITING_KEY = 'drillbook.invitation';

const WHAT_ASSISTANTS_DO = [
  'See the season, and open its practices',
  'Tap who came, and get named groups',
  'Run a practice from your phone, also with no signal',
];

export function JoinPage(): ReactNode {
  const [waiting] = useState(() => readStored(WAITING_KEY));
  const token = useLocation().hash.slice(1) || (typeof waiting === 'string' ? waiting : '');
  if (token) return <Invitation key={token} token={token} />;
  return (
    <MessagePage
      icon={UsersRound}
      title="Open your invitation"
      text="Open the link that the head coach sent you, or copy the whole of it into this browser."
    />
  );
}

function Invitation({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const user = useUser();
  const { allowRegistration } = useSite();
  const preview = useQuery(
    teamQuery(['invitation', token, user?.id ?? ''], () =>
      unwrap(api.POST('/api/teams/join/preview', { body: { token } })),
    ),
  );
  const join = useMutation({
    mutationFn: async () =>
      cacheTeam(await unwrap(api.POST('/api/teams/join', { body: { token } }))),
    onSuccess: async ({ id, name }) => {
      writeStored(WAITING_KEY, null);
      toast.success(`You have joined ${name}`);
      await navigate(teamPath(id), { replace: true });
    },
  });

  if ([preview.error, join.error].some((it) => hasCode(it, 'link_invalid', 'validation_failed'))) {
    return (
      <MessagePage
        icon={Link2Off}
        title="This invitation doesn’t work"
        text="It has been used, was withdrawn or has expired, or part of the link is missing. Ask the head coach for a new one."
      >
        <ButtonLink to="/" variant="outline">
          Return to Home
        </ButtonLink>
      </MessagePage>
    );
  }
  if (!preview.data) {
    return (
      <div className="mx-auto max-w-lg px-4 py-8 sm:py-16">
        {preview.isError ? (
          <LoadError what="this invitation" query={preview} />
        ) : (
          <Skeleton className="h-96 rounded-2xl" />
        )}
      </div>
    );
  }
  const { teamName, headCoachName, joinedTeamId } = preview.data;
  if (joinedTeamId) {
    return (
      <MessagePage
        icon={UsersRound}
        title={teamName}
        text="You are one of this team’s coaches already."
      >
        <ButtonLink to={teamPath(joinedTeamId)} size="lg">
          Open the team
        </ButtonLink>
      </MessagePage>
    );
  }
  const keepToken = (): void => void writeStored(WAITING_KEY, token);
  return (
    <MessagePage
      icon={UsersRound}
      title={`Help coach ${teamName}`}
      text={`${headCoachName} invites you as an assistant. It costs you nothing.`}
    >
      <CheckList items={WHAT_ASSISTANTS_DO} className="mb-2" />
      {join.error && <Notice tone="error">{join.error.message}</Notice>}
      {user ? (
        <>
          <Button size="lg" busy={join.isPending} onClick={() => join.mutate()}>
            {join.isPending ? 'Joining...' : 'Join the team'}
          </Button>
          <p className="text-center text-sm text-muted-foreground">You join as {user.email}.</p>
        </>
      ) : (
        <>
          {allowRegistration && (
            <ButtonLink to={authPath(JOIN_PATH, 'signup')} size="lg" onClick={keepToken}>
              Create a free account
            </ButtonLink>
          )}
          <ButtonLink to={authPath(JOIN_PATH)} variant="outline" onClick={keepToken}>
            Sign in to join
          </ButtonLink>
        </>
      )}
    </MessagePage>
  );
}
