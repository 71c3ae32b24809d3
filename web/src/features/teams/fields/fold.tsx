import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface FoldProps {
  title: string;
  /** What is set inside, which applies while it is closed too. */
  chosen: string;
  isOpen?: boolean;
  children: ReactNode;
}

export function Fold({ title, chosen, isOpen, children }: FoldProps): ReactNode {
  return (
    <details className="group -my-2" open={isOpen || undefined}>
      <summary className="flex min-h-11 list-none items-center gap-2 rounded-xl py-1 text-sm [&::-webkit-details-marker]:hidden">
        <ChevronDown className="size-4 shrink-0 text-primary group-open:rotate-180" />
        <span className="min-w-0">
          <span className="font-semibold text-primary">{title}</span>{' '}
          <span className="text-muted-foreground">· {chosen}</span>
        </span>
      </summary>
      <div className="flex flex-col gap-4 pt-1 pb-2">{children}</div>
    </details>
  );
}
