import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { hasCode } from '@/api/client';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { PageMeta } from '@/components/page-meta';
import { Skeleton } from '@/components/ui/skeleton';
import { teamQueries, type Team } from './api';
import { ALL_TEAMS_PATH } from './paths';
import { SignInPrompt } from './sign-in-prompt';

export function CardsSkeleton({ what }: { what: string }): ReactNode {
  return (
    <div role="status" className="flex flex-col gap-3">
      <span className="sr-only">Loading {what}...</span>
      {[0, 1, 2].map((at) => (
        <Skeleton key={at} className="h-40 rounded-2xl" />
      ))}
    </div>
  );
}

/** Loads the team that the address names, and shows one of its pages. */
export function WithTeam({ page: Page }: { page: ComponentType<{ team: Team }> }): ReactNode {
  const { id = '' } = useParams();
  const isSignedIn = useUser() !== null;
  const query = useQuery({ ...teamQueries.one(id), enabled: isSignedIn });
  // A removed assistant still has the team in the cache.
  const isGone = hasCode(query.error, 'not_found', 'validation_failed');
  const team = isSignedIn && !isGone ? query.data : undefined;
  return (
    <>
      <PageMeta title={team?.name ?? 'Team'} />
      {team ? (
        <Page key={id} team={team} />
      ) : !isSignedIn ? (
        <SignInPrompt />
      ) : isGone ? (
        <MessagePage
          icon={SearchX}
          title="Team not found"
          text="It may have been deleted, or you are not one of its coaches."
        >
          <ButtonLink to={ALL_TEAMS_PATH}>Your teams</ButtonLink>
        </MessagePage>
      ) : (
        <div className="page-width pt-8">
          {query.isError ? (
            <LoadError what="this team" query={query} />
          ) : (
            <CardsSkeleton what="the team" />
          )}
        </div>
      )}
    </>
  );
}
