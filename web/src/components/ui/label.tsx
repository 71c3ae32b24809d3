import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

export function Label({ className, ...props }: ComponentProps<'label'>): ReactNode {
  return <label className={cn('text-sm font-semibold', className)} {...props} />;
}
