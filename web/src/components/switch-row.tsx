import { type ReactNode, useId } from 'react';
import { Label } from '@/components/ui/label';
import { Switch } from '@/components/ui/switch';
import { cn } from '@/lib/cn';

interface SwitchRowProps {
  label: string;
  hint: string;
  field: { value: boolean; onChange: (value: boolean) => void };
  className?: string;
}

export function SwitchRow({ label, hint, field, className }: SwitchRowProps): ReactNode {
  const id = useId();
  return (
    <div className={cn('flex items-center justify-between gap-5', className)}>
      <div className="min-w-0">
        <Label htmlFor={id}>{label}</Label>
        <p id={`${id}-hint`} className="text-sm text-muted-foreground">
          {hint}
        </p>
      </div>
      <Switch
        id={id}
        aria-describedby={`${id}-hint`}
        checked={field.value}
        onCheckedChange={field.onChange}
      />
    </div>
  );
}
