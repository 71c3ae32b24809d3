import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '@/components/button-link';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import { Badge } from '@/components/ui/badge';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';
import { isHeadCoach, teamQueries, type Team } from './api';
import { describeTeam, weekdayName } from './format';
import { NEW_TEAM_PATH, teamPath } from './paths';
import { hasRoom, TeamLimitNotice } from './team-limit';
import { CardsSkeleton } from './with-team';

export function TeamList(): ReactNode {
  const [params] = useSearchParams();
  const query = useQuery(teamQueries.list);
  const list = query.data;
  const [only] = list?.items.length === 1 ? list.items : [];
  if (only && !params.has('all') && !query.isFetching)
    return <Navigate to={teamPath(only.id)} replace />;
  return (
    <div className="page-width flex flex-col gap-5 pt-6 sm:pt-10">
      <div className="flex items-center justify-between gap-4">
        <h1 className="text-3xl sm:text-5xl">My Teams</h1>
        {list && list.items.length > 0 && hasRoom(list) && (
          <ButtonLink to={NEW_TEAM_PATH}>
            <Plus /> New team
          </ButtonLink>
        )}
      </div>
      {!list && query.isError ? (
        <LoadError what="your teams" query={query} />
      ) : !list || (only && !params.has('all')) ? (
        <CardsSkeleton what="your teams" />
      ) : list.items.length === 0 ? (
        <EmptyState
          icon={UsersRound}
          title="No team yet"
          text="Enter your team once, and get a season of practices that build on each other. To help with another coach’s team, ask them for an invitation."
        >
          <ButtonLink to={NEW_TEAM_PATH} size="lg">
            Start a team
          </ButtonLink>
        </EmptyState>
      ) : (
        <>
          <ul aria-label="Teams" className="grid grid-cols-1 gap-3 md:grid-cols-2">
            {list.items.map((team) => (
              <TeamCard key={team.id} team={team} />
            ))}
          </ul>
          {!hasRoom(list) && <TeamLimitNotice limit={list.limit} />}
        </>
      )}
    </div>
  );
}

function TeamCard({ team }: { team: Team }): ReactNode {
  const days = team.days.map(({ weekday }) => weekdayName(weekday).slice(0, 3)).join(', ');
  return (
    <li className={cn(cardClasses, 'relative flex items-center gap-4 p-4 hover:border-primary')}>
      <span
        aria-hidden
        className="turf grid size-14 shrink-0 place-items-center rounded-2xl font-heading text-2xl font-bold text-bib"
      >
        {Array.from(team.name)[0]?.toUpperCase()}
      </span>
      <div className="min-w-0 flex-1">
        <h2 className="text-xl leading-tight wrap-anywhere">
          <Link to={teamPath(team.id)} className="after:absolute after:inset-0">
            {team.name}
          </Link>
        </h2>
        <p className="text-sm text-muted-foreground">
          {[describeTeam(team), days].filter(Boolean).join(' · ')}
        </p>
        {!isHeadCoach(team) && (
          <Badge variant="secondary" className="mt-1">
            Assistant
          </Badge>
        )}
      </div>
      <ChevronRight className="size-5 shrink-0 text-muted-foreground" />
    </li>
  );
}
