import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { isOwnDrillId } from '@shared/drills/own';
import { drillPath } from '@shared/site/pages';
import { api, unwrap, type Schemas } from '@/api/client';
import { LoadError } from '@/components/load-error';
import { Button } from '@/components/ui/button';
import { Skeleton } from '@/components/ui/skeleton';
import {
  forgetRefittedPlans,
  isHeadCoach,
  reloadTeam,
  teamParams,
  teamQuery,
  type Team,
} from '../api';
import { Section } from './section';

export function NeverAgainCard({ team }: { team: Team }): ReactNode {
  const query = useQuery(
    teamQuery([team.id, 'never-again'], () =>
      unwrap(api.GET('/api/teams/{id}/never-again', teamParams(team.id))),
    ),
  );
  const allow = useMutation({
    mutationFn: ({ drillId }: Schemas['NeverAgainDrill']) =>
      unwrap(
        api.DELETE('/api/teams/{id}/never-again/{drillId}', {
          params: { path: { id: team.id, drillId } },
        }),
      ),
    onSuccess: async (_, { title }) => {
      forgetRefittedPlans();
      await reloadTeam(team.id);
      toast.success(`${title} may be planned again`);
    },
    onError: ({ message }) =>
      void toast.error('Could not allow the drill', { description: message }),
  });
  const drills = query.data?.items;
  return (
    <Section
      title="Never again"
      text={
        drills?.length === 0
          ? 'No drills yet. Rate one “Never again” after a practice, and the season leaves it out.'
          : 'The season leaves these drills out.'
      }
    >
      {!drills &&
        (query.isError ? (
          <LoadError what="these drills" query={query} />
        ) : (
          <Skeleton className="h-11" />
        ))}
      <ul className="flex flex-col gap-1 empty:hidden">
        {drills?.map((drill) => (
          <li key={drill.drillId} className="flex min-h-11 items-center justify-between gap-3">
            {isOwnDrillId(drill.drillId) ? (
              // Its page is only for its coach.
              <span className="min-w-0">{drill.title}</span>
            ) : (
              <Link to={drillPath(drill.drillId)} className="link min-w-0">
                {drill.title}
              </Link>
            )}
            {isHeadCoach(team) && (
              <Button
                variant="outline"
                size="sm"
                aria-label={`Allow again: ${drill.title}`}
                busy={allow.isPending}
                onClick={() => allow.mutate(drill)}
              >
                Allow again
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
