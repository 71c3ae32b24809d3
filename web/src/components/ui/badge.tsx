import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/lib/cn';

const badgeVariants = cva(
  'inline-flex max-w-full items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold wrap-anywhere [&_svg]:size-3.5 [&_svg]:shrink-0',
  {
    variants: {
      variant: {
        default: 'bg-accent text-accent-foreground',
        secondary: 'bg-muted font-medium text-muted-foreground',
        outline: 'border text-foreground',
        pro: 'bg-pro text-pro-foreground',
        own: 'bg-primary text-primary-foreground',
        warning: 'bg-warning-soft text-warning',
      },
    },
    defaultVariants: { variant: 'default' },
  },
);

export function Badge({
  className,
  variant,
  ...props
}: ComponentProps<'span'> & VariantProps<typeof badgeVariants>): ReactNode {
  return <span className={cn(badgeVariants({ variant }), className)} {...props} />;
}
