import type { ReactNode } from 'react';
import type { User } from '@/api/session';
import { Button, type ButtonProps } from '@/components/ui/button';

export function UserButton({ user, ...props }: ButtonProps & { user: User }): ReactNode {
  const [initial] = user.fullName.trim() || user.email;
  return (
    <Button
      variant="secondary"
      size="icon"
      aria-label="User menu"
      aria-haspopup="menu"
      className="rounded-full font-heading text-lg uppercase"
      {...props}
    >
      <span aria-hidden>{initial}</span>
    </Button>
  );
}
