import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';

const TONES = {
  success: { Icon: CircleCheck, classes: 'bg-accent text-accent-foreground' },
  warning: { Icon: TriangleAlert, classes: 'bg-warning-soft text-warning' },
  error: { Icon: CircleAlert, classes: 'bg-destructive-soft text-destructive' },
};

interface NoteProps {
  tone: keyof typeof TONES;
  children: ReactNode;
}

/** Something to know about a field, which does not stop a save. */
export function Note({ tone, children }: NoteProps): ReactNode {
  const { Icon, classes } = TONES[tone];
  return (
    <div className={cn('flex gap-2 rounded-xl px-3 py-2.5 text-sm', classes)}>
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0">{children}</div>
    </div>
  );
}
