import { useQuery } from '@tanstack/react-query';
import { LogIn, SearchX, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { matchTitle } from '@shared/match/match';
import { sessionQuery } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';
import { apiPathOf } from '@/features/match/data/fixtures';
import { useTeamMatch, type MatchLookup } from '@/features/match/data/use-team-match';
import { matchPath } from '@/features/match/paths';
import { goOnline } from '@/features/offline/connection';
import { QueueStatus } from '@/features/offline/queue-status';
import { useAppFiles } from '@/features/offline/use-app-files';
import { useDocumentTitle } from '@/features/offline/use-document-title';
import { useUpcoming } from '@/features/team-day/upcoming';
import { authPath } from '@/lib/auth-path';
import { LiveScreen } from './live-screen';
import { warningClasses } from './warnings';

interface TeamLiveProps {
  teamId: string;
  matchId: string;
  loading: ReactNode;
}

/** A match that is on the device opens at once, without waiting for the network. */
export function TeamLive({ teamId, matchId, loading }: TeamLiveProps): ReactNode {
  // An answer that the sign-in has ended clears the device, and with it this page.
  const session = useQuery(sessionQuery);
  const lookup = useTeamMatch(teamId, matchId);
  useAppFiles(lookup.status === 'found');

  if (lookup.status === 'found') {
    const { found } = lookup;
    const writes = apiPathOf(teamId, matchId);
    return (
      <LiveScreen
        source={{ title: matchTitle(found.match), path: matchPath(teamId, matchId), match: found }}
        status={<QueueStatus path={writes} />}
        warning={<QueueStatus path={writes} isTroubleOnly className={warningClasses} />}
      />
    );
  }
  const isUnknown = lookup.status === 'signed-out' && !session.data;
  if (lookup.status === 'loading' || (isUnknown && session.isPending)) return loading;
  return (
    <main>
      <CannotRun status={isUnknown ? 'failed' : lookup.status} />
    </main>
  );
}

function CannotRun({ status }: { status: MatchLookup['status'] }): ReactNode {
  const { pathname } = useLocation();
  useDocumentTitle('Match');
  // If the coach is off the team, this answer clears the rest of it from the device.
  useUpcoming({ enabled: status === 'missing' });

  if (status === 'signed-out')
    return (
      <MessagePage icon={LogIn} title="Sign in to run this match.">
        <ButtonLink to={authPath(pathname)}>Sign In</ButtonLink>
      </MessagePage>
    );
  if (status === 'missing')
    return (
      <MessagePage
        icon={SearchX}
        title="Match not found."
        text="It may have been deleted, or you are no longer on its team."
      >
        <ButtonLink to="/">Home</ButtonLink>
      </MessagePage>
    );
  return (
    <MessagePage
      icon={WifiOff}
      title="This match needs a connection."
      text="It isn't kept on this device, and the site can't be reached."
    >
      <ButtonLink to="/">Home</ButtonLink>
      <Button variant="outline" onClick={goOnline}>
        Try again
      </Button>
    </MessagePage>
  );
}
