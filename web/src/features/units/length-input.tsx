import { use, useState, type ComponentProps, type ReactNode } from 'react';
import { Input } from '@/components/ui/input';
import { FormUnits, fromMetresText, toMetresText } from './typed-length';

interface LengthInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (metres: string) => void;
}

/** Shows and takes the form's units, while `value` and `onChange` are in metres. */
export function LengthInput({ value, onChange, ...input }: LengthInputProps): ReactNode {
  const units = use(FormUnits);
  const [typed, setTyped] = useState('');
  return (
    <Input
      inputMode="decimal"
      {...input}
      value={toMetresText(typed, units) === value ? typed : fromMetresText(value, units)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(toMetresText(target.value, units));
      }}
    />
  );
}
