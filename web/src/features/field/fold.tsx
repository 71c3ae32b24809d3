import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface FoldProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function Fold({ title, hint, children }: FoldProps): ReactNode {
  const label = (
    <span className="min-w-0 flex-1">
      <span className="block font-heading font-bold">{title}</span>
      {hint && <span className="text-lg">{hint}</span>}
    </span>
  );
  if (!children) return <p className="rounded-2xl border bg-card px-4 py-3">{label}</p>;
  return (
    <details className="group/fold rounded-2xl border bg-card">
      <summary className="flex min-h-14 items-center gap-3 rounded-2xl px-4 py-3 [&::-webkit-details-marker]:hidden">
        {label}
        <ChevronDown className="size-6 shrink-0 group-open/fold:rotate-180" />
      </summary>
      <div className="px-4 pb-4">{children}</div>
    </details>
  );
}
