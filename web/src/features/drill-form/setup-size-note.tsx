import { describeArea, firstAreaIn, lengthIn } from '@shared/format/units';
import { use, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { FormUnits } from '@/features/units/typed-length';
import { toNumber } from '@/lib/parse-input';
import type { DrillValues } from './form-values';
import { Note } from './note';

/** Warns when the setup and the area would give a coach two sizes on one card. */
export function SetupSizeNote(): ReactNode {
  const units = use(FormUnits);
  const [setup, ...sides] = useWatch<DrillValues, ['setup', 'areaLength', 'areaWidth']>({
    name: ['setup', 'areaLength', 'areaWidth'],
  });
  const [length, width] = sides.map(toNumber);
  const named = firstAreaIn(setup);
  // They are compared as they are shown, and may be given either way round.
  const shown = (...metres: number[]): string =>
    metres
      .map((it) => lengthIn(it, units))
      .sort((a, b) => a - b)
      .join();
  return (
    <div role="status" className="empty:sr-only">
      {named && length && width && shown(length, width) !== shown(named.length, named.width) ? (
        <Note tone="warning">
          The setup’s first size is {describeArea(named, units)}, but the area is{' '}
          {describeArea({ length, width }, units)}. Coaches will see both.
        </Note>
      ) : null}
    </div>
  );
}
