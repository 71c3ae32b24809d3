import type { ReactNode } from 'react';
import { cn } from '@/lib/cn';

const TONES = {
  info: 'bg-accent text-accent-foreground',
  warning: 'bg-warning-soft text-warning',
  error: 'bg-destructive-soft text-destructive',
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  title?: string;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'info', title, className, children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === 'info' ? 'status' : 'alert'}
      className={cn('rounded-xl px-4 py-3 text-left text-[0.9375rem]', TONES[tone], className)}
    >
      {title && <p className="font-semibold">{title}</p>}
      {children}
    </div>
  );
}
