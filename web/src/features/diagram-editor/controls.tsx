import { use, useState, type ComponentProps, type ReactNode } from 'react';
import { UNIT_SYMBOLS } from '@shared/format/units';
import { Button, type ButtonProps } from '@/components/ui/button';
import { LengthInput } from '@/features/units/length-input';
import { describeRange, FormUnits } from '@/features/units/typed-length';
import { cn } from '@/lib/cn';
import { toNumber } from '@/lib/parse-input';

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      {...props}
      className={cn('aria-disabled:opacity-35', props.className)}
    />
  );
}

/** A control with its label beside it. */
export function Labelled({
  label,
  className,
  children,
}: ComponentProps<'label'> & { label: string }): ReactNode {
  return (
    <label
      className={cn(
        'flex min-h-11 shrink-0 items-center gap-2 text-sm font-semibold sm:landscape:grid sm:landscape:w-full sm:landscape:grid-cols-[5.5rem_minmax(0,1fr)]',
        className,
      )}
    >
      {label}
      {children}
    </label>
  );
}

interface SizeInputProps {
  value: number;
  least: number;
  most: number;
  onChange: (metres: number) => void;
  onRefuse: (message: string) => void;
}

/** Applies each number as it is typed. One that is out of range is refused when it is left. */
export function SizeInput({ value, least, most, onChange, onRefuse }: SizeInputProps): ReactNode {
  const units = use(FormUnits);
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string): number | null => {
    const metres = toNumber(text) ?? NaN;
    return metres >= least && metres <= most ? metres : null;
  };
  const finish = (): void => {
    if (typed !== null && read(typed) === null)
      onRefuse(`Enter a size from ${describeRange(least, most, units)} ${UNIT_SYMBOLS[units]}.`);
    setTyped(null);
  };
  return (
    <LengthInput
      className="w-18 font-normal"
      value={typed ?? String(value)}
      onChange={(text) => {
        setTyped(text);
        const metres = read(text);
        if (metres !== null) onChange(metres);
      }}
      onBlur={finish}
    />
  );
}
