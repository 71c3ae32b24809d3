import type { ReactNode } from 'react';
import {
  addDays,
  practiceDates,
  SEASON_LIMITS,
  whenIn,
  type PracticeDate,
} from '@shared/season/dates';
import type { PracticeDay } from '@shared/season/team';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { countOf } from '@/lib/format';
import { formatDay } from '../format';
import { DaysField, USUAL_PRACTICE } from './days-field';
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

/** Today, unless the usual time for a practice has passed. */
export function usualStart(timeZone: string): string {
  const { date, time } = whenIn(timeZone, new Date());
  return time < USUAL_PRACTICE.time ? date : addDays(date, 1);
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
      <div className="grid grid-cols-[minmax(0,1fr)_8.25rem] items-start gap-2 max-[23rem]:grid-cols-1">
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
