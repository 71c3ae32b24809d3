import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { describeSchedule, type ScheduleValues } from '../fields/schedule-fields';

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
  isBusy: boolean;
  note: string | null;
}

export function BuildButton({ schedule, isBusy, note }: BuildButtonProps): ReactNode {
  return (
    <div className="flex flex-col gap-2 text-center">
      <p aria-live="polite" className="font-semibold">
        {describeSchedule(schedule)}
      </p>
      <Button type="submit" size="lg" busy={isBusy}>
        {isBusy ? 'Building your season...' : 'Build my season'} {!isBusy && <ArrowRight />}
      </Button>
      {note && <p className="text-sm text-pretty text-muted-foreground">{note}</p>}
    </div>
  );
}
