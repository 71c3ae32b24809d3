import { Tooltip as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

export const TooltipTrigger = Primitive.Trigger;

export function Tooltip(props: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Provider delayDuration={200}>
      <Primitive.Root {...props} />
    </Primitive.Provider>
  );
}

export function TooltipContent({
  className,
  ...props
}: ComponentProps<typeof Primitive.Content>): ReactNode {
  return (
    <Primitive.Portal>
      <Primitive.Content
        sideOffset={4}
        collisionPadding={8}
        className={cn(
          'z-50 max-w-72 animate-in rounded-lg bg-foreground px-3 py-1.5 text-sm text-background fade-in',
          className,
        )}
        {...props}
      />
    </Primitive.Portal>
  );
}
