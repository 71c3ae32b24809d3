import { Tabs as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

export const Tabs = Primitive.Root;

export function TabsList({
  className,
  ...props
}: ComponentProps<typeof Primitive.List>): ReactNode {
  return (
    <Primitive.List className={cn('flex gap-1 rounded-2xl bg-muted p-1', className)} {...props} />
  );
}

export function TabsTrigger({
  className,
  ...props
}: ComponentProps<typeof Primitive.Trigger>): ReactNode {
  return (
    <Primitive.Trigger
      className={cn(
        'min-h-11 flex-1 rounded-xl px-3 text-sm font-semibold text-muted-foreground data-[state=active]:bg-card data-[state=active]:text-foreground data-[state=active]:shadow-sm',
        className,
      )}
      {...props}
    />
  );
}

export function TabsContent({
  className,
  ...props
}: ComponentProps<typeof Primitive.Content>): ReactNode {
  return <Primitive.Content className={cn('mt-5', className)} {...props} />;
}
