import { Progress as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

/** `value` runs from 0 to 100. */
export function Progress({
  className,
  value,
  ...props
}: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      value={value}
      className={cn('h-2 w-full overflow-hidden rounded-full bg-border', className)}
      {...props}
    >
      <Primitive.Indicator
        className="h-full bg-primary transition-[width]"
        style={{ width: `${value ?? 0}%` }}
      />
    </Primitive.Root>
  );
}
