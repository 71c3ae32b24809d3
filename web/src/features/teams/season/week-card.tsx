import { Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { byStart } from '@shared/season/dates';
import { Button } from '@/components/ui/button';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';
import type { Week } from '../api';
import { topicOf } from '../format';
import { PracticeRow, type PracticeActions } from './practice-row';
import type { ScheduledWeek } from './weeks';

export interface WeekActions extends PracticeActions {
  add: () => void;
  changeTopic: (week: Week) => void;
}

interface WeekCardProps {
  week: ScheduledWeek;
  nextId: string | undefined;
  /** Null for an assistant. */
  actions: WeekActions | null;
}

export function WeekCard({ week, nextId, actions }: WeekCardProps): ReactNode {
  const { number, aim, practices, matches } = week;
  const isCurrent = practices.some(({ id }) => id === nextId);
  const isOver = practices.length > 0 && practices.every(({ isPast }) => isPast);
  const hasDate = practices.some(({ isCancelled }) => !isCancelled);
  return (
    <article
      aria-label={`Week ${number}`}
      className={cn(cardClasses, 'overflow-hidden', isCurrent && 'border-primary')}
    >
      <div className="flex items-start gap-3 py-3.5 pr-1 pl-3 sm:gap-4 sm:pr-2 sm:pl-4">
        <p
          className={cn(
            'flex size-12 shrink-0 flex-col items-center justify-center rounded-xl text-[0.625rem] leading-none font-bold tracking-wider uppercase',
            isCurrent ? 'bg-pitch text-bib' : 'bg-accent text-accent-foreground',
          )}
        >
          Week <span className="font-heading text-2xl leading-none tracking-normal">{number}</span>
        </p>
        <div className="min-w-0 flex-1 last:pr-3">
          <h3 className="text-xl leading-tight">{topicOf(week)}</h3>
          <p className="text-[0.9375rem] leading-snug text-muted-foreground">{aim}</p>
        </div>
        {actions && !isOver && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Change the topic of week ${number}`}
            className="-mt-2 text-muted-foreground"
            onClick={() => actions.changeTopic(week)}
          >
            <Pencil />
          </Button>
        )}
      </div>
      {practices.length > 0 && (
        <ul>
          {[...practices, ...matches]
            .sort(byStart)
            .map((it) =>
              'row' in it ? (
                it.row
              ) : (
                <PracticeRow
                  key={it.id}
                  practice={it}
                  weekTopic={topicOf(week)}
                  actions={actions}
                />
              ),
            )}
        </ul>
      )}
      {!hasDate && !isOver && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-t px-3 py-2.5 text-sm text-muted-foreground sm:px-4">
          This week has no date left.
          {actions && (
            <Button variant="secondary" size="sm" onClick={actions.add}>
              <Plus /> Add a practice
            </Button>
          )}
        </div>
      )}
    </article>
  );
}
