import { use, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { UNIT_SYMBOLS } from '@shared/format/units';
import { Field } from '@/components/ui/field';
import { LengthInput } from '@/features/units/length-input';
import { FormUnits } from '@/features/units/typed-length';
import type { DrillValues, TextName } from './form-values';
import { all, areaSide, type Rule } from './rules';

interface SideFieldProps {
  name: TextName;
  otherSide: TextName;
  label: string;
  rule?: Rule;
}

/** The length or the width of an area. */
export function SideField({ name, otherSide, label, rule }: SideFieldProps): ReactNode {
  const units = use(FormUnits);
  const isSide = areaSide(otherSide, units);
  const { field, fieldState } = useController<DrillValues, TextName>({
    name,
    rules: { validate: rule ? all(rule, isSide) : isSide, deps: otherSide },
  });
  return (
    <Field label={`${label} (${UNIT_SYMBOLS[units]})`} error={fieldState.error?.message}>
      {(control) => <LengthInput {...control} {...field} />}
    </Field>
  );
}
