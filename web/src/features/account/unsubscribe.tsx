import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { MailCheck, MailX } from 'lucide-react';
import { api, unwrap } from '@/api/client';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';

const LISTS = new Map([
  ['practices', 'practice reminders'],
  ['news', 'news'],
]);

export function Unsubscribe({ token, list }: { token: string; list: string | null }): ReactNode {
  const mail = LISTS.get(list ?? '') ?? 'the weekly digest';
  const unsubscribe = useMutation({
    mutationFn: () => unwrap(api.POST('/api/mail/unsubscribe', { params: { query: { token } } })),
  });
  const accountLink = (
    <ButtonLink to="/account" variant="outline">
      Go to My Account
    </ButtonLink>
  );
  if (unsubscribe.isSuccess) {
    return (
      <MessagePage
        icon={MailCheck}
        title="You're unsubscribed"
        text={`You can turn ${mail} back on in your account.`}
      >
        {accountLink}
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={MailX}
      title={`Stop ${mail}?`}
      text="You'll still get mail about your account and payments."
    >
      {unsubscribe.error && <Notice tone="error">{unsubscribe.error.message}</Notice>}
      <Button size="lg" busy={unsubscribe.isPending} onClick={() => unsubscribe.mutate()}>
        Unsubscribe
      </Button>
      {unsubscribe.error && accountLink}
    </MessagePage>
  );
}
