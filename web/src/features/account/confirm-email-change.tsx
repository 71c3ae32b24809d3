import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { AtSign, MailCheck } from 'lucide-react';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';

export function ConfirmEmailChange({ token }: { token: string }): ReactNode {
  const confirm = useMutation({
    mutationFn: () => unwrap(api.POST('/api/auth/confirm-email-change', { body: { token } })),
    onSuccess: () => queryClient.invalidateQueries(sessionQuery),
  });
  if (confirm.isSuccess) {
    return (
      <MessagePage
        icon={MailCheck}
        title="Email updated"
        text="Use your new address the next time you sign in."
      >
        <ButtonLink to="/account">Go to My Account</ButtonLink>
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={AtSign}
      title="Confirm Your New Email"
      text="From now on, you'll sign in and get our mail at this address."
    >
      {confirm.error && <Notice tone="error">{confirm.error.message}</Notice>}
      <Button size="lg" busy={confirm.isPending} onClick={() => confirm.mutate()}>
        Confirm my new email
      </Button>
      {confirm.error && (
        <ButtonLink to="/account" variant="outline">
          Go to My Account
        </ButtonLink>
      )}
    </MessagePage>
  );
}
