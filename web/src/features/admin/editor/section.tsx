import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function Section({ title, description, children }: SectionProps): ReactNode {
  return (
    <section className="flex flex-col gap-5 not-first-of-type:border-t not-first-of-type:pt-7">
      <div>
        <h3 className="text-lg">{title}</h3>
        <p className="text-sm text-muted-foreground">{description}</p>
      </div>
      {children}
    </section>
  );
}
