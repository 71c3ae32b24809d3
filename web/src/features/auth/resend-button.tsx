import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { Button } from '@/components/ui/button';
import { resendVerification, type Credentials } from './credentials';

export function ResendButton({ proof }: { proof: Credentials | { token: string } }): ReactNode {
  const resend = useMutation({ mutationFn: resendVerification });
  return (
    <Button variant="outline" busy={resend.isPending} onClick={() => resend.mutate(proof)}>
      {resend.isPending ? 'Sending...' : 'Resend confirmation email'}
    </Button>
  );
}
