import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';
import { controlClasses } from './input';

/** A native select, so that a phone shows its own picker. Its children are `option` elements. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <div className="relative min-w-0">
      <select
        className={cn(controlClasses, 'appearance-none truncate pr-9', className)}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-3 size-4 -translate-y-1/2 text-muted-foreground" />
    </div>
  );
}
