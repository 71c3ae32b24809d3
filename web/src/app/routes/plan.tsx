import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { Notice } from '@/components/notice';
import { Card } from '@/components/ui/card';
import { PlannerForm } from '@/features/plans/request/planner-form';
import { readRequest, requestForProblem, suggestionPath } from '@/features/plans/request/request';
import { Suggestion } from '@/features/plans/suggestion/suggestion';
import { withAdaptedDrill } from '@/features/plans/suggestion/suggestion-query';

export default function PlanRoute(): ReactNode {
  const [params] = useSearchParams();
  const request = readRequest(params);
  const completed = requestForProblem(params);
  if (completed) return <Navigate to={suggestionPath(completed)} replace />;
  const adapted = withAdaptedDrill(params);
  if (adapted) return <Navigate to={{ search: adapted.toString() }} replace />;
  return (
    <div className="page-width pt-5 sm:pt-10">
      {request ? (
        <Suggestion request={request} />
      ) : (
        <>
          <h1 className="text-3xl sm:text-5xl">Plan a practice</h1>
          <p className="mt-1 mb-4 text-muted-foreground sm:mb-6 sm:text-lg">
            A warm-up, drills that build on each other and a game, with everyone in a group.
          </p>
          {['age', 'players', 'minutes'].some((name) => params.has(name)) && (
            <Notice tone="warning" className="mb-4">
              That link has no age, number of players or length that we can plan for. Choose them
              here.
            </Notice>
          )}
          <Card className="p-4">
            <PlannerForm />
          </Card>
        </>
      )}
    </div>
  );
}
