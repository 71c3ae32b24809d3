import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';

interface ChoicesProps<Value> {
  label: string;
  choices: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
}

/** A row of buttons of which one is pressed. */
export function Choices<Value>({
  label,
  choices,
  value,
  onChange,
  className,
}: ChoicesProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label} className={cn('flex flex-wrap gap-2', className)}>
      {choices.map(([choice, name]) => (
        <Button
          key={name}
          size="sm"
          variant={choice === value ? undefined : 'outline'}
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
