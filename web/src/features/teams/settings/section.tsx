import type { ReactNode } from 'react';
import { cardClasses, CardTitle } from '@/components/ui/card';
import { cn } from '@/lib/cn';

interface SectionProps {
  title: string;
  text?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, text, action, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className={cn(cardClasses, 'flex flex-col gap-3 p-4 sm:p-6')}>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <CardTitle>{title}</CardTitle>
          {text && <p className="text-sm text-muted-foreground">{text}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
