import { useState, type ComponentProps, type ReactNode } from 'react';
import { Input } from '@/components/ui/input';
import { wholeNumber } from './request';

interface NumberInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: number | null;
  limits: { min: number; max: number };
  onChange: (value: number) => void;
  /** Without it, a field that is left empty goes back to its last number. */
  onClear?: () => void;
}

/** Reports only numbers within the limits, and lets a half-typed one be until the field is left. */
export function NumberInput({
  value,
  limits,
  onChange,
  onClear,
  ...props
}: NumberInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Input
      inputMode="numeric"
      autoComplete="off"
      maxLength={String(limits.max).length}
      value={typed ?? value ?? ''}
      aria-invalid={typed && wholeNumber(typed, limits) === null ? true : undefined}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        const digits = target.value.replace(/\D/g, '');
        const number = wholeNumber(digits, limits);
        setTyped(digits);
        if (number !== null) onChange(number);
        else if (digits === '') onClear?.();
      }}
      onBlur={() => {
        if (typed && wholeNumber(typed, limits) === null)
          onChange(Math.min(limits.max, Math.max(limits.min, Number(typed))));
        setTyped(null);
      }}
      {...props}
    />
  );
}
