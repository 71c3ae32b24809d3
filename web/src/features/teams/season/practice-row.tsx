import { CalendarClock, CloudRain, Ellipsis, LockKeyhole, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { planPath } from '@/features/plans/api';
import { timeAfter } from '@/features/plans/format';
import { cn } from '@/lib/cn';
import type { Practice } from '../api';
import { formatDay, topicOf } from '../format';

export interface PracticeActions {
  move: (practice: Practice) => void;
  setCancelled: (practice: Practice, isCancelled: boolean) => void;
}

interface PracticeRowProps {
  practice: Practice;
  weekTopic: string;
  actions: PracticeActions | null;
}

export function PracticeRow({ practice, weekTopic, actions }: PracticeRowProps): ReactNode {
  const { date, time, minutes, planId, drills, unmet, isCancelled, isEdited, isLocked } = practice;
  const day = formatDay(date);
  const opens = isCancelled ? null : planId;
  return (
    <li
      className={cn(
        'relative flex min-h-12 items-center gap-1 border-t pr-1 pl-3 sm:pr-2 sm:pl-4',
        opens && 'hover:bg-muted/50',
      )}
    >
      <div className="min-w-0 flex-1 py-2.5 last:pr-3">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          {opens ? (
            <Link
              to={planPath(opens)}
              className="font-semibold text-primary after:absolute after:inset-0"
            >
              {day}
            </Link>
          ) : (
            <span
              className={cn('font-semibold', isCancelled && 'text-muted-foreground line-through')}
            >
              {day}
            </span>
          )}
          {isCancelled ? (
            <Badge variant="warning">Cancelled</Badge>
          ) : (
            <>
              <span className="text-sm text-muted-foreground">
                {timeAfter(time)} · {minutes} min
              </span>
              {isEdited && <Badge variant="secondary">Edited</Badge>}
              {topicOf(practice) !== weekTopic && (
                <Badge variant="secondary">{topicOf(practice)}</Badge>
              )}
              {isLocked && (
                <span className="ml-auto flex items-center gap-1 text-xs font-semibold text-muted-foreground">
                  <LockKeyhole className="size-3.5" /> Pro
                </span>
              )}
            </>
          )}
        </p>
        {opens && (
          <p className="line-clamp-2 text-sm text-muted-foreground">{drills.join(' · ')}</p>
        )}
        {opens && practice.isPast && (
          <Link
            to={`/field/${opens}?review`}
            aria-label={`Attendance and ratings for ${day}`}
            className="link relative -mb-2 flex min-h-11 w-fit items-center text-sm"
          >
            Attendance and ratings
          </Link>
        )}
        {unmet && !isCancelled && (
          <p className="mt-1 rounded-lg bg-warning-soft p-2 text-sm text-warning">{unmet}</p>
        )}
      </div>
      {actions && (
        <PracticeMenu practice={practice} actions={actions} label={`Move or cancel ${day}`} />
      )}
    </li>
  );
}

interface PracticeMenuProps {
  practice: Practice;
  actions: PracticeActions;
  label: string;
}

export function PracticeMenu({ practice, actions, label }: PracticeMenuProps): ReactNode {
  if (practice.isCancelled) {
    return (
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Put back ${formatDay(practice.date)}`}
        onClick={() => actions.setCancelled(practice, false)}
      >
        <Undo2 /> Put back
      </Button>
    );
  }
  return (
    <DropdownMenu modal={false}>
      <DropdownMenuTrigger asChild>
        <Button variant="ghost" size="icon" aria-label={label} className="relative">
          <Ellipsis />
        </Button>
      </DropdownMenuTrigger>
      <DropdownMenuContent align="end">
        <DropdownMenuItem onSelect={() => actions.move(practice)}>
          <CalendarClock /> Move
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => actions.setCancelled(practice, true)}>
          <CloudRain /> Cancel practice
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
