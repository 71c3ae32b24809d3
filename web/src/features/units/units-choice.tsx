import { useId, type ReactNode } from 'react';
import { UNITS } from '@shared/format/units';
import { useUnits } from './use-units';

export const BIG_STEP_HINT = 'One big step is about a yard or a metre.';

/** The switch between metres and yards, for the whole site. */
export function UnitsChoice(): ReactNode {
  const name = useId();
  const { units: current, setUnits } = useUnits();
  return (
    <div role="radiogroup" aria-label="Units" className="flex shrink-0 gap-4 text-sm">
      {UNITS.map((units) => (
        <label
          key={units}
          className="flex min-h-11 cursor-pointer items-center gap-2 pr-1 font-medium"
        >
          <input
            type="radio"
            name={name}
            checked={units === current}
            onChange={() => setUnits(units)}
            className="size-4 accent-primary"
          />
          {units === 'metres' ? 'Metres' : 'Yards'}
        </label>
      ))}
    </div>
  );
}
