import type { ReactNode } from 'react';
import { Check } from 'lucide-react';
import { cn } from '@/lib/cn';

export function CheckList({
  items,
  className,
}: {
  items: readonly string[];
  className?: string;
}): ReactNode {
  return (
    <ul className={cn('flex flex-col gap-2.5', className)}>
      {items.map((item, index) => (
        <li key={index} className="flex gap-2.5 text-left">
          <Check className="mt-0.5 size-5 shrink-0 text-primary" />
          <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}
