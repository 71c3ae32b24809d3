import { useId, type ReactNode } from 'react';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';

interface SectionProps {
  id?: string;
  title: string;
  text?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** Its sides are narrow on a phone, to leave the grid room. */
export function Section({ id, title, text, action, children }: SectionProps): ReactNode {
  const headingId = useId();
  return (
    <section
      id={id}
      aria-labelledby={headingId}
      className={cn(cardClasses, 'flex scroll-mt-2 flex-col gap-3 p-3 sm:p-5')}
    >
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 id={headingId} className="text-xl leading-tight">
            {title}
          </h2>
          {text && <p className="text-sm text-muted-foreground">{text}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
