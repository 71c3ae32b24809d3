import { useId, type ReactNode } from 'react';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';

interface PanelProps {
  title: string;
  description?: ReactNode;
  /** Sits beside the title. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled card. */
export function Panel({ title, description, action, className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={cn(cardClasses, 'min-w-0 p-4 sm:p-6', className)}>
      <div className="mb-4">
        <div className="flex items-center justify-between gap-3">
          <h2 id={id} className="min-w-0 text-xl leading-tight">
            {title}
          </h2>
          {action && <div className="-my-2.5 flex items-center shrink-0 gap-2">{action}</div>}
        </div>
        {description && <p className="mt-2.5 text-sm text-muted-foreground">{description}</p>}
      </div>
      {children}
    </section>
  );
}
