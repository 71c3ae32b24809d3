import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { hasBegun, whenIn } from '@shared/season/dates';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { countOf } from '@/lib/format';
import { datesOf, type ScheduleValues } from '../fields/schedule-fields';
import { formatSpan } from '../format';

/** A form, with what it will make beside it on a wide screen and after it on a phone. */
export function StartLayout({
  preview,
  children,
}: {
  preview: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="page-width relative -mt-8 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_25rem] lg:gap-8">
      {children}
      {preview}
    </div>
  );
}

export function Step({
  number,
  title,
  children,
}: {
  number?: number;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card className="flex flex-col gap-4 p-4">
      <h2 className="flex items-center gap-2.5 text-xl">
        {number && (
          <span
            aria-hidden
            className="grid size-7 place-items-center rounded-full bg-pitch text-sm text-bib"
          >
            {number}
          </span>
        )}
        {title}
      </h2>
      {children}
    </Card>
  );
}

interface BuildButtonProps {
  schedule: ScheduleValues;
  timeZone: string;
  isBusy: boolean;
  note: string | null;
}

export function BuildButton({ schedule, timeZone, isBusy, note }: BuildButtonProps): ReactNode {
  const dates = datesOf(schedule);
  const [first, last] = [dates[0], dates.at(-1)];
  const [openedAt] = useState(() => new Date());
  const now = whenIn(timeZone, openedAt);
  const past = dates.filter((it) => it.time && hasBegun(it, now)).length;
  return (
    <div className="flex flex-col gap-2 text-center">
      {past > 0 && (
        <Notice>
          The season starts with {countOf(past, 'past practice')}. To begin with the first topic,
          start it later.
        </Notice>
      )}
      <p aria-live="polite">
        {first && last && (
          <>
            <strong className="font-heading text-xl">{countOf(dates.length, 'practice')}</strong>{' '}
            <span className="block text-sm text-muted-foreground">
              {formatSpan(first.date, last.date)}
            </span>
          </>
        )}
      </p>
      <Button type="submit" size="lg" busy={isBusy}>
        {isBusy ? 'Building your season...' : 'Build my season'} {!isBusy && <ArrowRight />}
      </Button>
      {note && <p className="text-sm text-pretty text-muted-foreground">{note}</p>}
    </div>
  );
}
