import type { ReactNode } from 'react';
import type { LucideIcon } from 'lucide-react';
import { Card } from './ui/card';

interface MessagePageProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  children?: ReactNode;
}

/** A page with one thing to say or ask. */
export function MessagePage({ icon: Icon, title, text, children }: MessagePageProps): ReactNode {
  return (
    <div className="mx-auto w-full max-w-lg px-4 py-8 sm:py-16">
      <Card className="sm:p-9">
        <div className="text-center" aria-live="polite">
          <span className="mx-auto mb-4 grid size-14 place-items-center rounded-2xl bg-accent text-accent-foreground">
            <Icon className="size-7" />
          </span>
          <h1 className="text-3xl text-balance">{title}</h1>
          {text && <p className="mt-2 text-pretty text-muted-foreground">{text}</p>}
        </div>
        {children && <div className="mt-6 flex flex-col gap-3">{children}</div>}
      </Card>
    </div>
  );
}
