import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';

interface NothingYetProps {
  className?: string;
  children: ReactNode;
}

/** The empty state of a panel, quieter than that of a whole page. */
export function NothingYet({ className, children }: NothingYetProps): ReactNode {
  return (
    <p
      className={cn(
        'grid min-h-28 place-items-center rounded-xl border border-dashed border-input/60 p-5 text-center text-sm text-balance text-muted-foreground',
        className,
      )}
    >
      {children}
    </p>
  );
}
