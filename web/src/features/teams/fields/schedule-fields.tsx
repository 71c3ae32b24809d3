import type { ReactNode } from 'react';
import { practiceDates, SEASON_LIMITS, type PracticeDate } from '@shared/season/dates';
import type { PracticeDay } from '@shared/season/team';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { countOf } from '@/lib/format';
import { formatDay, formatSpan } from '../format';
import { DaysField } from './days-field';
import { DATE_RANGE, isDate, type Errors } from './errors';
import { Fold } from './fold';
import { Stepper } from './stepper';

export interface ScheduleValues {
  startsOn: string;
  weeks: number;
  days: PracticeDay[];
  skip: string[];
}

/** None while the start is half typed. */
export function datesOf(schedule: ScheduleValues): PracticeDate[] {
  return isDate(schedule.startsOn) ? practiceDates(schedule) : [];
}

/** The schedule alone, without days off that other days or another start have left behind. */
export function scheduleOf({ startsOn, weeks, days, skip }: ScheduleValues): ScheduleValues {
  const dates = datesOf({ startsOn, weeks, days, skip: [] }).map(({ date }) => date);
  return { startsOn, weeks, days, skip: dates.filter((date) => skip.includes(date)) };
}

/** Such as "20 practices, Mar 3 – May 7". */
export function describeSchedule(schedule: ScheduleValues): string | null {
  const dates = datesOf(schedule);
  const [first, last] = [dates[0], dates.at(-1)];
  return first && last
    ? `${countOf(dates.length, 'practice')}, ${formatSpan(first.date, last.date)}`
    : null;
}

interface ScheduleFieldsProps {
  value: ScheduleValues;
  errors: Errors;
  onChange: (change: Partial<ScheduleValues>) => void;
}

export function ScheduleFields({ value, errors, onChange }: ScheduleFieldsProps): ReactNode {
  const dates = datesOf({ ...value, skip: [] }).map(({ date }) => date);
  const { skip } = scheduleOf(value);
  const toggle = (date: string): void =>
    onChange({ skip: skip.includes(date) ? skip.filter((it) => it !== date) : [...skip, date] });
  return (
    <>
      <DaysField value={value.days} error={errors.days} onChange={(days) => onChange({ days })} />
      <div className="grid grid-cols-[minmax(0,1fr)_8.25rem] items-start gap-2">
        <Field label="Season starts" error={errors.startsOn}>
          {(control) => (
            <Input
              {...control}
              {...DATE_RANGE}
              type="date"
              value={value.startsOn}
              onChange={({ target }) => onChange({ startsOn: target.value })}
            />
          )}
        </Field>
        <Stepper
          label="Weeks"
          unit="week"
          limits={SEASON_LIMITS.weeks}
          value={value.weeks}
          onChange={(weeks) => onChange({ weeks })}
        />
      </div>
      {dates.length > 0 && (
        <Fold
          title="Days off"
          chosen={skip.length > 0 ? countOf(skip.length, 'day') : 'None'}
          isOpen={!!errors.skip}
        >
          <fieldset className="min-w-0">
            <legend className="mb-2 text-sm text-muted-foreground">
              Tap the holidays and other days without a practice.
            </legend>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-1.5">
              {dates.map((date) => (
                <label
                  key={date}
                  className="relative grid min-h-11 place-items-center rounded-xl bg-muted text-sm font-medium hover:bg-border has-checked:bg-warning-soft has-checked:text-warning has-checked:line-through"
                >
                  <input
                    type="checkbox"
                    checked={skip.includes(date)}
                    onChange={() => toggle(date)}
                    className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl forced-colors:checked:border-4"
                  />
                  {formatDay(date)}
                </label>
              ))}
            </div>
          </fieldset>
        </Fold>
      )}
      {errors.skip && (
        <p role="alert" className="text-sm font-medium text-destructive">
          {errors.skip}
        </p>
      )}
    </>
  );
}
