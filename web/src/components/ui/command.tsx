import { Command as Primitive } from 'cmdk';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';
import { controlClasses } from './input';

export function Command({ className, ...props }: ComponentProps<typeof Primitive>): ReactNode {
  return <Primitive className={cn('flex min-h-0 flex-col gap-2', className)} {...props} />;
}

export function CommandInput({
  className,
  ...props
}: ComponentProps<typeof Primitive.Input>): ReactNode {
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-1/2 left-3 size-4 -translate-y-1/2 text-muted-foreground" />
      <Primitive.Input className={cn(controlClasses, 'pl-9', className)} {...props} />
    </div>
  );
}

export function CommandList({
  className,
  ...props
}: ComponentProps<typeof Primitive.List>): ReactNode {
  return (
    <Primitive.List
      className={cn('max-h-72 min-h-0 overflow-y-auto overscroll-contain', className)}
      {...props}
    />
  );
}

export function CommandItem({
  className,
  ...props
}: ComponentProps<typeof Primitive.Item>): ReactNode {
  return (
    <Primitive.Item
      className={cn(
        'flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl px-3 py-1.5 wrap-anywhere select-none data-[selected=true]:bg-accent data-[selected=true]:text-accent-foreground [&_svg]:size-5 [&_svg]:shrink-0',
        className,
      )}
      {...props}
    />
  );
}
