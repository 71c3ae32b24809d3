import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

// Text under 16 px makes iOS zoom in on focus.
export const controlClasses =
  'min-h-11 w-full min-w-0 rounded-xl border border-input bg-card px-3 text-base text-foreground placeholder:text-muted-foreground focus-visible:outline-offset-0 disabled:opacity-55 aria-invalid:border-destructive';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={cn(controlClasses, className)} {...props} />;
}
