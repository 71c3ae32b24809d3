import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { Button, type ButtonProps } from './ui/button';

/** A link to one of our pages that looks like a button. */
export function ButtonLink({
  variant,
  size,
  className,
  ...link
}: LinkProps & Pick<ButtonProps, 'variant' | 'size'>): ReactNode {
  return (
    <Button asChild variant={variant} size={size} className={className}>
      <Link {...link} />
    </Button>
  );
}
