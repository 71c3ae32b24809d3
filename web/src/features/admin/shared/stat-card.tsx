import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cardClasses } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { cn } from '@/lib/cn';

/** Two cards abreast, and four where there is room. */
export function StatGrid({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div className={cn('grid grid-cols-2 gap-3 sm:gap-4 @3xl:grid-cols-4', className)} {...props} />
  );
}

interface StatCardProps {
  label: string;
  /** Undefined while it loads. */
  value: ReactNode;
  /** A line that says what the figure means. */
  note?: ReactNode;
  icon?: LucideIcon;
}

export function StatCard({ label, value, note, icon: Icon }: StatCardProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={cn(cardClasses, 'min-w-0 p-4 sm:p-5')}>
      <div className="flex items-start justify-between gap-2 text-sm font-semibold text-muted-foreground">
        {label}
        {Icon && <Icon className="size-5 shrink-0 text-primary max-sm:hidden" />}
      </div>
      {value === undefined ? (
        <>
          <Skeleton className="mt-2 h-8 w-20" />
          <Skeleton className="mt-2 h-4" />
        </>
      ) : (
        <>
          <p className="mt-1 font-heading text-2xl font-bold tracking-tight sm:text-3xl">{value}</p>
          {note && <p className="mt-1 text-sm text-muted-foreground">{note}</p>}
        </>
      )}
    </div>
  );
}
