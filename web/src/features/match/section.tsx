import { useId, type ReactNode } from 'react';
import { cardClasses } from '@/components/ui/card';
import { cn } from '@/lib/cn';

interface SectionProps {
  title: string;
  text?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** Its sides are narrow on a phone, to leave the grid room. */
export function Section({ title, text, action, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={cn(cardClasses, 'flex flex-col gap-3 p-3 sm:p-5')}>
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 id={id} className="text-xl leading-tight">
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
