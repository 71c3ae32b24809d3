import { CircleSlash, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode, type Schemas } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { suggestionPath, type PlanRequest } from '../request/request';

interface NoPlanProps {
  request: PlanRequest;
  query: { error: unknown; isFetching: boolean; refetch: () => Promise<unknown> };
}

export function NoPlan({ request, query }: NoPlanProps): ReactNode {
  const { error } = query;
  if (hasCode(error, 'not_found')) {
    return (
      <EmptyState
        icon={CircleSlash}
        title="A drill of this practice is gone, or is another coach’s own."
        text="We can make a new one for the same team."
      >
        <ButtonLink to={suggestionPath(request)}>Make a new one</ButtonLink>
      </EmptyState>
    );
  }
  if (!hasCode(error, 'no_plan_fits')) return <LoadError what="a practice" query={query} />;

  const { nearest } = error.problem as Schemas['NoPlanFits'];
  const offered = nearest?.request ?? request;
  const { age, players, minutes, equipment = null, space = null, problem = null } = offered;
  return (
    <div role="alert">
      <EmptyState icon={SearchX} title="No practice fits that." text={error.message}>
        {nearest ? (
          <ButtonLink
            to={suggestionPath({ ...request, age, players, minutes, equipment, space, problem })}
            size="lg"
            className="shrink"
          >
            Plan with {nearest.description}
          </ButtonLink>
        ) : (
          <ButtonLink to="/drills">Browse Drills</ButtonLink>
        )}
      </EmptyState>
    </div>
  );
}
