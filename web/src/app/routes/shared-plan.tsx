import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { api, hasCode, unwrap } from '@/api/client';
import { LoadError } from '@/components/load-error';
import { NoLongerShared } from '@/features/plans/no-longer-shared';
import { SharedPlan } from '@/features/plans/shared-plan';
import { PlanSkeleton } from '@/features/plans/timeline/layout';

export default function SharedPlanRoute(): ReactNode {
  const token = useLocation().hash.slice(1);
  const query = useQuery({
    queryKey: ['drills', 'plans', 'shared', token],
    queryFn: () => unwrap(api.POST('/api/plans/shared', { body: { token } })),
    enabled: token !== '',
  });

  if (!token || hasCode(query.error, 'not_found', 'validation_failed')) return <NoLongerShared />;
  return (
    <div className="page-width pt-5 sm:pt-10">
      {query.data ? (
        <SharedPlan plan={query.data} token={token} />
      ) : query.isError ? (
        <LoadError what="this plan" query={query} />
      ) : (
        <PlanSkeleton />
      )}
    </div>
  );
}
