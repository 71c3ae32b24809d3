import type { ReactNode } from 'react';
import { useMutation } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { localRedirect } from '@shared/input/links';
import { api, hasCode, unwrap } from '@/api/client';
import { setUser, useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { authPath } from '@/lib/auth-path';
import { CarryOn, CheckingLink, DeadLink } from './link-pages';
import { ResendButton } from './resend-button';
import { PasswordFromLink } from './reset-password';
import { useLinkCheck } from './use-link-check';

/** Confirming needs a button press, because mail scanners open links and would use up the token. */
export function VerifyEmail({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const signedIn = useUser() !== null;
  const { check, checkAgain } = useLinkCheck('verify', token);
  const verify = useMutation({
    mutationFn: () => unwrap(api.POST('/api/auth/verify-email', { body: { token } })),
    onSuccess: async ({ user, redirect }) => {
      setUser(user);
      toast.success('Account created!', {
        description: "Your email is confirmed, and you're signed in.",
      });
      await navigate(localRedirect(redirect), { replace: true });
    },
    onError: (error) => {
      if (hasCode(error, 'link_invalid', 'bad_request')) checkAgain();
    },
  });

  if (!check) return <CheckingLink />;
  if (check.state === 'expired') {
    return (
      <DeadLink text="It has expired. We can send you a new one.">
        <ResendButton proof={{ token }} />
      </DeadLink>
    );
  }
  const leadsTo = localRedirect(check.redirect);
  if (check.state === 'gone' && signedIn) {
    return (
      <DeadLink text="It was already used, or is too old. You're signed in, so you can carry on.">
        <CarryOn redirect={leadsTo}>
          <ButtonLink to="/drills">Browse Drills</ButtonLink>
        </CarryOn>
      </DeadLink>
    );
  }
  if (check.state === 'gone') {
    return (
      <DeadLink text="It was already used, or is too old. If you have confirmed your address, just sign in. If not, sign up again.">
        <ButtonLink to={authPath(leadsTo)}>Sign In</ButtonLink>
        <ButtonLink to={authPath(leadsTo, 'signup')} variant="outline">
          Sign Up
        </ButtonLink>
      </DeadLink>
    );
  }
  if (check.needsPassword) {
    return (
      <MessagePage
        icon={MailCheck}
        title="Confirm Your Email"
        text="To finish, enter the password you want for this account. It can be the one you signed up with."
      >
        <PasswordFromLink token={token} onRefused={checkAgain} submitLabel="Confirm my email" />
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
