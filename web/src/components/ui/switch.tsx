import { Switch as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

export function Switch({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={cn(
        'relative inline-flex h-7 w-12 shrink-0 items-center rounded-full bg-input transition-colors after:absolute after:inset-x-0 after:-inset-y-2 disabled:opacity-55 data-[state=checked]:bg-primary',
        className,
      )}
      {...props}
    >
      <Primitive.Thumb className="block size-5 translate-x-1 rounded-full bg-card transition-transform data-[state=checked]:translate-x-6" />
    </Primitive.Root>
  );
}
