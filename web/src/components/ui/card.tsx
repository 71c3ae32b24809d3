import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

export const cardClasses = 'rounded-2xl border bg-card shadow-card';

export function Card({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn(cardClasses, 'p-5 sm:p-6', className)} {...props} />;
}

export function CardTitle({ className, ...props }: ComponentProps<'h2'>): ReactNode {
  return <h2 className={cn('text-xl', className)} {...props} />;
}
