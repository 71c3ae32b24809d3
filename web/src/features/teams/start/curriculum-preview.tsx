import type { ReactNode } from 'react';
import { ADULTS_FROM } from '@shared/planning/plan-words';
import { curriculumFor } from '@shared/season/curriculum';
import { Card } from '@/components/ui/card';
import { countOf } from '@/lib/format';
import { datesOf, type ScheduleValues } from '../fields/schedule-fields';
import { byTheme } from '../format';

/** The topics that the season will have, as the form stands. */
export function CurriculumPreview({
  age,
  schedule,
}: {
  age: number;
  schedule: ScheduleValues;
}): ReactNode {
  const weeks = curriculumFor(age, datesOf(schedule).at(-1)?.week ?? schedule.weeks);
  return (
    <Card>
      <h2 className="text-xl">
        {countOf(weeks.length, 'week')} for {age >= ADULTS_FROM ? 'adults' : `${age}-year-olds`}
      </h2>
      <p className="text-sm text-muted-foreground">You can change any week’s topic afterwards.</p>
      {byTheme(weeks).map((theme, at) => (
        <div key={at} className="mt-4">
          <h3 className="mb-2 font-sans text-xs tracking-wider text-primary uppercase">
            {theme.title}
          </h3>
          <ol className="flex flex-col gap-2.5">
            {theme.weeks.map(({ number, category, aim }) => (
              <li key={number} className="flex gap-3 text-sm">
                <span className="grid size-7 shrink-0 place-items-center rounded-lg bg-muted font-semibold tabular-nums">
                  {number}
                </span>
                <p className="min-w-0">
                  <span className="block font-semibold">{category}</span>
                  <span className="text-muted-foreground">{aim}</span>
                </p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </Card>
  );
}
