import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Practice } from '@/features/teams/api';
import { formatDay, topicOf } from '@/features/teams/format';
import { countOf } from '@/lib/format';
import { listOf } from '../words';
import type { NextWeek } from './re-aim';

function whyUnchanged({ isEdited, isLocked }: Practice): string {
  if (isEdited) return 'You edited it, so it stays as it is.';
  return isLocked
    ? 'It takes the new aim, and gets its drills once you have Pro.'
    : 'It takes the new aim, and keeps its drills.';
}

/** What each of next week's practices would gain and lose. */
export function WeekPreview({ next: { week, practices, changes } }: { next: NextWeek }): ReactNode {
  const others = changes.filter((it) => !practices.some(({ id }) => id === it.practiceId)).length;
  return (
    <div className="flex flex-col gap-3">
      <p>
        Week {week.number} would work on this in place of <strong>{topicOf(week)}</strong>.
      </p>
      {practices.map((practice) => {
        const after = changes.find(({ practiceId }) => practiceId === practice.id)?.after;
        const dropped = practice.drills.filter((title) => after && !after.includes(title));
        return (
          <div key={practice.id} className="rounded-xl border px-3 py-2.5 text-[0.9375rem]">
            <h3 className="text-lg">{formatDay(practice.date)}</h3>
            {after ? (
              <ol>
                {after.map((title, at) => (
                  <li key={at} className="flex items-center justify-between gap-2 py-px">
                    {title}{' '}
                    {!practice.drills.includes(title) && (
                      <Badge className="shrink-0 py-0.5">New</Badge>
                    )}
                  </li>
                ))}
              </ol>
            ) : (
              <p className="text-muted-foreground">{whyUnchanged(practice)}</p>
            )}
            {dropped.length > 0 && (
              <p className="mt-1 text-sm text-muted-foreground">Out: {listOf(dropped)}.</p>
            )}
          </div>
        );
      })}
      {others > 0 && (
        <p className="text-sm text-muted-foreground">
          Drills also change in {countOf(others, 'other practice')}.
        </p>
      )}
    </div>
  );
}
