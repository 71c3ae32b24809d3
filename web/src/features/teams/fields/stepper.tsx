import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { NumberInput } from '@/features/plans/request/number-input';

interface StepperProps {
  label: string;
  /** Completes "One … more". */
  unit: string;
  value: number;
  limits: { min: number; max: number };
  onChange: (value: number) => void;
}

export function Stepper({ label, unit, value, limits, onChange }: StepperProps): ReactNode {
  const step = (by: number): void =>
    onChange(Math.min(limits.max, Math.max(limits.min, value + by)));
  return (
    <Field label={label} className="whitespace-nowrap">
      {({ id }) => (
        <div className="flex max-w-44 rounded-xl bg-muted">
          <Button
            variant="ghost"
            size="icon"
            aria-label={`One ${unit} fewer`}
            onClick={() => step(-1)}
          >
            <Minus />
          </Button>
          <NumberInput
            id={id}
            value={value}
            limits={limits}
            onChange={onChange}
            className="border-0 bg-transparent px-0 text-center font-semibold"
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`One ${unit} more`}
            onClick={() => step(1)}
          >
            <Plus />
          </Button>
        </div>
      )}
    </Field>
  );
}
