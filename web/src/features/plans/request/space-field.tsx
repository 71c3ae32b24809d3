import { useState, type ReactNode } from 'react';
import type { Area } from '@shared/drills/area';
import { describeArea, METRES_PER_YARD } from '@shared/format/units';
import { nameOfSpace, SPACES } from '@shared/planning/space';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { useUnits } from '@/features/units/use-units';
import { NumberInput } from './number-input';

const OWN = 'My own measurements';
const FIRST_OWN = { length: 40, width: 30 };
const SIDES = { length: 'Length', width: 'Width' } as const;

interface SpaceFieldProps {
  value: Area | null;
  onChange: (value: Area | null) => void;
}

export function SpaceField({ value, onChange }: SpaceFieldProps): ReactNode {
  const { units } = useUnits();
  // Typed measurements may pass through a preset's, and the fields must not vanish then.
  const [isMeasuring, setMeasuring] = useState(false);
  const choice = value ? (isMeasuring ? OWN : (nameOfSpace(value) ?? OWN)) : '';
  const unit = units === 'yards' ? METRES_PER_YARD : 1;
  const { min, max } = PLAN_LIMITS.space;
  const limits = { min: Math.ceil(min / unit), max: Math.floor(max / unit) };
  const inMetres = (length: number): number => Math.round(length * unit * 100) / 100;

  function choose(name: string): void {
    const preset = SPACES.find((it) => it.name === name);
    const own = value ?? { length: inMetres(FIRST_OWN.length), width: inMetres(FIRST_OWN.width) };
    setMeasuring(name === OWN);
    onChange(preset ? { length: preset.length, width: preset.width } : name ? own : null);
  }

  return (
    <div className="flex flex-col gap-2">
      <Field label="Space">
        {(control) => (
          <Select {...control} value={choice} onChange={({ target }) => choose(target.value)}>
            <option value="">As much as it takes</option>
            {SPACES.map((space) => (
              <option key={space.name} value={space.name}>
                {space.name} ({describeArea(space, units)})
              </option>
            ))}
            <option>{OWN}</option>
          </Select>
        )}
      </Field>
      {value && choice === OWN && (
        <div className="grid grid-cols-2 gap-2">
          {(['length', 'width'] as const).map((side) => (
            <Field
              key={side}
              label={`${SIDES[side]} in ${units}`}
              hint={`${limits.min} to ${limits.max}`}
            >
              {({ id, 'aria-describedby': hint }) => (
                <NumberInput
                  id={id}
                  aria-describedby={hint}
                  limits={limits}
                  value={Math.round(value[side] / unit)}
                  onChange={(length) => {
                    setMeasuring(true);
                    onChange({ ...value, [side]: inMetres(length) });
                  }}
                />
              )}
            </Field>
          ))}
        </div>
      )}
    </div>
  );
}
