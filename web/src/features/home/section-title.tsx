import type { ReactNode } from 'react';

export function SectionTitle({ title, text }: { title: string; text?: string }): ReactNode {
  return (
    <div className="mb-6 sm:mb-8">
      <h2 className="text-3xl sm:text-[2.75rem] sm:leading-tight">{title}</h2>
      {text && <p className="mt-2 max-w-2xl text-muted-foreground sm:text-lg">{text}</p>}
    </div>
  );
}
