import type { ReactNode } from 'react';
import type { LucideIcon } from 'lucide-react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center rounded-2xl border border-dashed border-input/60 px-5 py-12 text-center">
      <Icon className="mb-4 size-9 text-muted-foreground" strokeWidth={1.5} />
      <p className="font-heading text-xl font-bold">{title}</p>
      <p className="mt-1 max-w-md text-muted-foreground">{text}</p>
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
