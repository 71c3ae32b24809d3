import type { ReactNode } from 'react';
import { PageMeta } from '@/components/page-meta';

interface PageHeadingProps {
  title: string;
  description?: ReactNode;
  /** The page's main buttons. */
  children?: ReactNode;
}

/** Also names the browser's tab. The layout spaces a page's top-level elements evenly. */
export function PageHeading({ title, description, children }: PageHeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <PageMeta title={title} />
      <div className="min-w-0">
        <h1 className="text-3xl wrap-anywhere">{title}</h1>
        {description && <p className="mt-1 text-muted-foreground">{description}</p>}
      </div>
      {children && <div className="flex flex-wrap gap-2">{children}</div>}
    </div>
  );
}
