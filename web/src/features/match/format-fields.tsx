import type { ReactNode } from 'react';
import { FORMAT_LIMITS, type MatchFormat } from '@shared/match/format';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { Chips } from '@/features/plans/request/chips';
import { Stepper } from '@/features/teams/fields/stepper';
import { shiftLength } from './words';

interface FormatFieldsProps {
  value: MatchFormat;
  onChange: (format: MatchFormat) => void;
}

const mostShiftsIn = ({ periods }: MatchFormat): number =>
  Math.floor(FORMAT_LIMITS.shifts / periods);

function changeEvery(format: MatchFormat): string {
  if (format.shiftsPerPeriod > 1) return `Every ${shiftLength(format)}`;
  return format.periods > 1 ? 'Only at the breaks' : 'Never';
}

/** Whatever is chosen here is within the limits. */
export function FormatFields({ value, onChange }: FormatFieldsProps): ReactNode {
  const set = (change: Partial<MatchFormat>): void => {
    const next = { ...value, ...change };
    onChange({ ...next, shiftsPerPeriod: Math.min(next.shiftsPerPeriod, mostShiftsIn(next)) });
  };
  // Nobody changes more often than every other minute.
  const useful = Math.min(mostShiftsIn(value), Math.floor(value.periodMinutes / 2));
  const counts = Array.from({ length: Math.max(useful, value.shiftsPerPeriod) }, (_, at) => at + 1);
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-3">
      <Stepper
        label="Players a side"
        unit="player"
        value={value.onField}
        limits={FORMAT_LIMITS.onField}
        onChange={(onField) => set({ onField })}
      />
      <Chips
        legend="With a keeper"
        options={['Yes', 'No']}
        value={value.hasKeeper ? 'Yes' : 'No'}
        onChange={(answer) => set({ hasKeeper: answer === 'Yes' })}
        className="max-w-44 grid-cols-2"
      />
      <Stepper
        label="Periods"
        unit="period"
        value={value.periods}
        limits={FORMAT_LIMITS.periods}
        onChange={(periods) => set({ periods })}
      />
      <Stepper
        label="Minutes in each"
        unit="minute"
        value={value.periodMinutes}
        limits={FORMAT_LIMITS.periodMinutes}
        onChange={(periodMinutes) => set({ periodMinutes })}
      />
      <Field label="Change players" className="col-span-2">
        {(control) => (
          <Select
            {...control}
            value={value.shiftsPerPeriod}
            onChange={({ target }) => set({ shiftsPerPeriod: Number(target.value) })}
          >
            {counts.map((shiftsPerPeriod) => (
              <option key={shiftsPerPeriod} value={shiftsPerPeriod}>
                {changeEvery({ ...value, shiftsPerPeriod })}
              </option>
            ))}
          </Select>
        )}
      </Field>
    </div>
  );
}
