import { CalendarPlus, CalendarRange, Ellipsis, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api, unwrap, type Schemas } from '@/api/client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { cn } from '@/lib/cn';
import { countOf } from '@/lib/format';
import {
  forgetRefittedPlans,
  forgetSeasonList,
  isHeadCoach,
  type Practice,
  type Season,
  type Team,
} from '../api';
import { byTheme, formatSpan } from '../format';
import { teamPath } from '../paths';

interface SeasonCardProps {
  team: Team;
  season: Season;
  seasons: Schemas['SeasonSummary'][];
  next: Practice | undefined;
  onAdd: (() => void) | undefined;
}

/** How far the season has come, and what can be done with it as a whole. */
export function SeasonCard({ team, season, seasons, next, onAdd }: SeasonCardProps): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const planned = season.practices.filter((it) => !it.isCancelled);
  const cancelled = season.practices.length - planned.length;
  const others = seasons.filter(({ id }) => id !== season.id);
  const span = formatSpan(season.startsOn, season.endsOn);
  const current = next?.week ?? Infinity;

  async function deleteSeason(): Promise<void> {
    const params = { path: { id: team.id, seasonId: season.id } };
    await unwrap(api.DELETE('/api/teams/{id}/seasons/{seasonId}', { params }));
    await forgetSeasonList(team.id);
    forgetRefittedPlans();
  }

  return (
    <Card className="flex flex-col gap-3 p-4 sm:p-5">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="text-xl leading-tight">
            {next
              ? `Week ${next.week} of ${season.weeks.length}`
              : countOf(season.weeks.length, 'week')}
          </h2>
          <p className="text-sm text-muted-foreground">
            <span className="block">{span}</span> {countOf(planned.length, 'practice')}
            {cancelled > 0 && `, ${cancelled} cancelled`}
          </p>
        </div>
        {(onAdd ?? others.length > 0) && (
          <DropdownMenu modal={false}>
            <DropdownMenuTrigger asChild>
              <Button
                variant="ghost"
                size="icon"
                aria-label="More for this season"
                className="-mt-1.5 -mr-2"
              >
                <Ellipsis />
              </Button>
            </DropdownMenuTrigger>
            <DropdownMenuContent
              align="end"
              className="max-h-(--radix-dropdown-menu-content-available-height) overflow-y-auto"
            >
              {onAdd && (
                <DropdownMenuItem onSelect={onAdd}>
                  <Plus /> Add a practice
                </DropdownMenuItem>
              )}
              {others.map(({ id, startsOn, endsOn }) => (
                <DropdownMenuItem key={id} asChild>
                  <Link to={`?season=${id}`}>
                    <CalendarRange /> {formatSpan(startsOn, endsOn)}
                  </Link>
                </DropdownMenuItem>
              ))}
              {isHeadCoach(team) && (
                <>
                  <DropdownMenuItem asChild>
                    <Link to={teamPath(team.id, 'new-season')}>
                      <CalendarPlus /> New season
                    </Link>
                  </DropdownMenuItem>
                  <DropdownMenuItem className="text-destructive" onSelect={() => setDeleting(true)}>
                    <Trash2 /> Delete this season
                  </DropdownMenuItem>
                </>
              )}
            </DropdownMenuContent>
          </DropdownMenu>
        )}
      </div>
      <div aria-hidden className="flex gap-px">
        {season.weeks.map(({ number }) => (
          <span
            key={number}
            className={cn(
              'h-2 flex-1 first:rounded-l-full last:rounded-r-full',
              number < current ? 'bg-primary' : number === current ? 'bg-primary/45' : 'bg-border',
            )}
          />
        ))}
      </div>
      <ol aria-label="Themes" className="flex flex-col gap-1.5 text-sm max-lg:hidden">
        {byTheme(season.weeks).map(({ title, weeks }) => {
          const numbers = weeks.map(({ number }) => number);
          return (
            <li
              key={numbers[0]}
              className={cn(
                'flex justify-between gap-3',
                numbers.includes(current) ? 'font-semibold' : 'text-muted-foreground',
              )}
            >
              {title}
              <span className="shrink-0 tabular-nums">
                {numbers.length > 1
                  ? `Weeks ${numbers[0]}–${numbers.at(-1)}`
                  : `Week ${numbers[0]}`}
              </span>
            </li>
          );
        })}
      </ol>
      {onAdd && (
        <Button variant="outline" className="mt-1 max-lg:hidden" onClick={onAdd}>
          <Plus /> Add a practice
        </Button>
      )}
      {isDeleting && (
        <ConfirmDialog
          destructive
          title="Delete this season?"
          description={`The practices of ${span} are deleted for good, with their plans and attendance. The team and its players stay.`}
          confirmLabel="Delete season"
          busyLabel="Deleting..."
          onConfirm={deleteSeason}
          onClose={() => setDeleting(false)}
        />
      )}
    </Card>
  );
}
