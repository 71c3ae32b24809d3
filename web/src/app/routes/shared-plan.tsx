import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { api, hasCode, unwrap } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { LoadError } from '@/components/load-error';
import { MessagePage } from '@/components/message-page';
import { SharedPlan } from '@/features/plans/shared-plan';
import { PlanSkeleton } from '@/features/plans/timeline/layout';

export default function SharedPlanRoute(): ReactNode {
  const token = useLocation().hash.slice(1);
  const query = useQuery({
    queryKey: ['drills', 'plans', 'shared', token],
    queryFn: () => unwrap(api.POST('/api/plans/shared', { body: { token } })),
    enabled: token !== '',
  });

  if (!token || hasCode(query.error, 'not_found', 'validation_failed')) {
    return (
      <MessagePage
        icon={Link2Off}
        title="This plan is no longer shared"
        text="The coach has stopped sharing it, or part of the link is missing. Ask them for a new link."
      >
        <ButtonLink to="/plan">Plan a practice of your own</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <div className="page-width pt-5 sm:pt-10">
      {query.data ? (
        <SharedPlan plan={query.data} />
      ) : query.isError ? (
        <LoadError what="this plan" query={query} />
      ) : (
        <PlanSkeleton />
      )}
    </div>
  );
}
