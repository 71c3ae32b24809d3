import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MatchSummary } from '@shared/match/match';
import { Badge } from '@/components/ui/badge';
import { timeAfter, today } from '@/features/plans/format';
import { formatDay } from '@/features/teams/format';
import { cn } from '@/lib/cn';
import { matchPath } from '../paths';
import { describeResult, shortTitle } from '../words';
import { isAhead } from './use-fixtures';

interface MatchRowProps {
  teamId: string;
  match: MatchSummary;
}

export function MatchRow({ teamId, match }: MatchRowProps): ReactNode {
  const result = describeResult(match);
  const isOff = match.isCancelled && match.result.status === 'coming';
  const [weekday, month, day] = formatDay(match.date).split(/,? /);
  return (
    <li className="border-t">
      <Link
        to={matchPath(teamId, match.id)}
        className="flex items-center gap-3 px-3 py-2 -outline-offset-2 hover:bg-muted/50 sm:gap-4 sm:px-4"
      >
        <span
          className={cn(
            'flex size-12 shrink-0 flex-col items-center justify-center rounded-xl text-[0.625rem] leading-none font-bold tracking-wider uppercase',
            isOff || !isAhead(match, today())
              ? 'bg-muted text-muted-foreground'
              : 'bg-bib text-pitch',
          )}
        >
          {month} <span className="font-heading text-2xl leading-none tracking-normal">{day}</span>
        </span>{' '}
        <span className="min-w-0 flex-1">
          <strong
            className={cn(
              'block truncate font-heading text-lg leading-tight',
              isOff && 'line-through',
            )}
          >
            {shortTitle(match)}
          </strong>{' '}
          <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted-foreground">
            {weekday} at {timeAfter(match.time)}{' '}
            {result && (
              <Badge variant={isOff ? 'warning' : 'default'} className="py-0.5">
                {result}
              </Badge>
            )}
          </span>
        </span>
        <ChevronRight className="size-5 shrink-0 text-muted-foreground" />
      </Link>
    </li>
  );
}

/** It runs to the edges of the section that it ends. */
export function MatchRows({
  teamId,
  matches,
}: {
  teamId: string;
  matches: MatchSummary[];
}): ReactNode {
  if (matches.length === 0) return null;
  return (
    <ul className="-mx-3 -mb-3 overflow-hidden rounded-b-2xl sm:-mx-5 sm:-mb-5">
      {matches.map((match) => (
        <MatchRow key={match.id} teamId={teamId} match={match} />
      ))}
    </ul>
  );
}
