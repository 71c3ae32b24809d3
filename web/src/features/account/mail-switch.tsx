import { useId, type ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { toast } from 'sonner';
import { Skeleton } from '@/components/ui/skeleton';
import { Switch } from '@/components/ui/switch';

interface MailSwitchProps {
  label: string;
  hint: string;
  /** Undefined while it loads. */
  isOn: boolean | undefined;
  save: (isOn: boolean) => Promise<unknown>;
}

/** One kind of mail that a member may ask for. */
export function MailSwitch({ label, hint, isOn, save }: MailSwitchProps): ReactNode {
  const id = useId();
  const saving = useMutation({
    scope: { id: label },
    mutationFn: save,
    onSuccess: (_, checked) => toast.success(`${label} turned ${checked ? 'on' : 'off'}`),
    onError: (error) => toast.error('Could not save your choice', { description: error.message }),
  });
  return (
    <div className="mt-4 flex items-center justify-between gap-6">
      <div>
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-[0.9375rem] text-muted-foreground">
          {hint}
        </p>
      </div>
      {isOn === undefined ? (
        <Skeleton className="h-7 w-12 shrink-0" />
      ) : (
        <Switch
          id={id}
          aria-describedby={`${id}-hint`}
          checked={saving.isPending ? saving.variables : isOn}
          onCheckedChange={(checked) => saving.mutate(checked)}
        />
      )}
    </div>
  );
}
