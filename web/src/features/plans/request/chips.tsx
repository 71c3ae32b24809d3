import { useId, type ReactNode } from 'react';
import { cn } from '@/lib/cn';

interface ChipsProps<Value> {
  legend: string;
  hint?: string;
  options: readonly Value[];
  /** What an option shows, if not its value. */
  labelOf?: (option: Value) => ReactNode;
  value: Value;
  onChange: (value: Value) => void;
  /** The grid's columns. */
  className: string;
}

/** Radio buttons as a grid, so that any choice is one tap. */
export function Chips<Value extends string | number>({
  legend,
  hint,
  options,
  labelOf = (option) => option,
  value,
  onChange,
  className,
}: ChipsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 flex w-full items-baseline justify-between gap-2 text-sm font-semibold">
        {legend} {hint && <span className="font-normal text-muted-foreground">{hint}</span>}
      </legend>
      <div className={cn('grid rounded-xl bg-muted', className)}>
        {options.map((option) => (
          <label
            key={option}
            className="relative grid min-h-11 place-items-center rounded-xl font-semibold tabular-nums hover:bg-border has-checked:bg-primary has-checked:text-primary-foreground"
          >
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl forced-colors:checked:border-4"
            />
            {labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
