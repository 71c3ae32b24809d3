import { useId, type ComponentProps, type ReactNode } from 'react';
import type { PracticeDay } from '@shared/season/team';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { weekdayName, WEEKDAYS } from '../format';

export const USUAL_PRACTICE = { time: '17:30', minutes: 60 };
const LENGTHS = [30, 40, 45, 50, 60, 70, 75, 80, 90, 105, 120, 150, 180];

interface LengthSelectProps extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: number;
  onChange: (minutes: number) => void;
}

export function LengthSelect({ value, onChange, ...props }: LengthSelectProps): ReactNode {
  return (
    <Select {...props} value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {[...new Set([...LENGTHS, value])]
        .sort((a, b) => a - b)
        .map((minutes) => (
          <option key={minutes} value={minutes}>
            {minutes} min
          </option>
        ))}
    </Select>
  );
}

interface DaysFieldProps {
  value: PracticeDay[];
  hint?: string;
  error?: string;
  onChange: (days: PracticeDay[]) => void;
}

export function DaysField({ value: days, hint, error, onChange }: DaysFieldProps): ReactNode {
  const errorId = useId();
  const faulty = error ? { 'aria-invalid': true, 'aria-describedby': errorId } : {};
  const has = (weekday: number): boolean => days.some((it) => it.weekday === weekday);
  // A new day starts as a copy of another, because most teams keep one time.
  const toggle = (weekday: number): void =>
    onChange(
      has(weekday)
        ? days.filter((it) => it.weekday !== weekday)
        : [...days, { ...(days.at(-1) ?? USUAL_PRACTICE), weekday }].sort(
            (a, b) => a.weekday - b.weekday,
          ),
    );
  const change = (day: PracticeDay, to: Partial<PracticeDay>): void =>
    onChange(days.map((it) => (it === day ? { ...it, ...to } : it)));

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 text-sm font-semibold">Practice days</legend>
      <div className="grid grid-cols-7 rounded-xl bg-muted">
        {WEEKDAYS.map((name, at) => (
          <label
            key={name}
            className="relative grid min-h-11 place-items-center rounded-xl text-sm font-semibold hover:bg-border has-checked:bg-primary has-checked:text-primary-foreground"
          >
            <input
              type="checkbox"
              aria-label={name}
              {...(days.length === 0 && faulty)}
              checked={has(at + 1)}
              onChange={() => toggle(at + 1)}
              className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl forced-colors:checked:border-4"
            />
            {name.slice(0, 3)}
          </label>
        ))}
      </div>
      {days.map((day) => (
        <div
          key={day.weekday}
          className="grid grid-cols-[2.25rem_1fr_6.75rem] items-center gap-1.5 max-[23rem]:grid-cols-[1fr_6.75rem] max-[23rem]:*:first:col-span-full"
        >
          <span className="text-sm font-semibold">{weekdayName(day.weekday).slice(0, 3)}</span>
          <Input
            type="time"
            aria-label={`Start time on ${weekdayName(day.weekday)}`}
            {...(!day.time && faulty)}
            value={day.time}
            onChange={({ target }) => change(day, { time: target.value })}
          />
          <LengthSelect
            aria-label={`Length on ${weekdayName(day.weekday)}`}
            value={day.minutes}
            onChange={(minutes) => change(day, { minutes })}
          />
        </div>
      ))}
      {error && (
        <p id={errorId} role="alert" className="text-sm font-medium text-destructive">
          {error}
        </p>
      )}
      {hint && <p className="text-sm text-muted-foreground">{hint}</p>}
    </fieldset>
  );
}
