import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { MailCheck, Unlink } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { localRedirect } from '@shared/links';
import { api, hasCode, unwrap } from '@/api/client';
import { setUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { ResendButton } from './resend-button';

/** It takes a press, because mail scanners open links and would spend the token. */
export function VerifyEmail({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const verify = useMutation({
    mutationFn: () => unwrap(api.POST('/api/auth/verify-email', { body: { token } })),
    onSuccess: async ({ user, redirect }) => {
      setUser(user);
      toast.success('Email confirmed', { description: "You're signed in." });
      await navigate(localRedirect(redirect), { replace: true });
    },
  });

  if (hasCode(verify.error, 'link_invalid', 'validation_failed')) {
    return (
      <MessagePage
        icon={Unlink}
        title="This link no longer works"
        text="It has expired or was already used. If you have confirmed your address, just sign in."
      >
        <ButtonLink to="/auth">Sign In</ButtonLink>
        <ResendButton proof={{ token }} />
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={MailCheck}
      title="Confirm Your Email"
      text="One more tap and your account is ready."
    >
      {verify.error && <Notice tone="error">{verify.error.message}</Notice>}
      <Button size="lg" busy={verify.isPending} onClick={() => verify.mutate()}>
        {verify.isPending ? 'Confirming...' : 'Confirm my email'}
      </Button>
    </MessagePage>
  );
}
