import { KeyRound, LogIn, MailCheck, UserRoundPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { errorMessage } from '@/api/client';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { Button } from '@/components/ui/button';
import { describeSignUpMail } from './credentials';
import { hasSignInEnded } from './ended-sign-in';
import { ForgotPasswordForm } from './forgot-password-form';
import { MailboxHint } from './mailbox-hint';
import type { NewAccount } from './new-account-fields';
import { ResendButton } from './resend-button';
import { SignInForm } from './sign-in-form';
import { SignUpForm } from './sign-up-form';

export type AuthMode = 'signin' | 'signup' | 'reset';

interface AuthPanelProps {
  mode: AuthMode;
  redirect: string;
  /** What waits for the visitor, in the words of the sign-in and the sign-up. */
  purpose: Record<'signin' | 'signup', string> | null;
  pathTo: (mode: AuthMode) => string;
}

function announceError(error: unknown): void {
  toast.error('Authentication error', { description: errorMessage(error) });
}

const googleNote = (
  <p className="border-t pt-4 text-center text-sm text-muted-foreground">
    Google login is not enabled.
  </p>
);

export function AuthPanel({ mode, redirect, purpose, pathTo }: AuthPanelProps): ReactNode {
  const { allowRegistration, freeDownloadLimit } = useSite();
  const [typed, setTyped] = useState<NewAccount>();
  const [isAwaiting, setAwaiting] = useState(false);

  if (mode === 'reset') {
    return (
      <MessagePage
        icon={KeyRound}
        title="Reset Password"
        text="We'll email you a link to choose a new one."
      >
        <ForgotPasswordForm redirect={redirect === '/' ? undefined : redirect} />
        <ButtonLink to={pathTo('signin')} variant="link">
          Back to sign in
        </ButtonLink>
      </MessagePage>
    );
  }
  if (mode === 'signin') {
    return (
      <MessagePage
        icon={LogIn}
        title="Sign In"
        text={
          purpose?.signin ??
          (hasSignInEnded()
            ? 'Your sign-in has ended. Sign in again to carry on.'
            : 'Your drills and favorites are waiting.')
        }
      >
        <SignInForm onSignedIn={() => toast.success('Signed in')} onError={announceError} />
        <div className="flex flex-col">
          <ButtonLink to={pathTo('reset')} variant="link">
            Forgot your password?
          </ButtonLink>
          {allowRegistration && (
            <ButtonLink to={pathTo('signup')} variant="link">
              Need an account? Sign up
            </ButtonLink>
          )}
        </div>
        {googleNote}
      </MessagePage>
    );
  }
  if (typed && isAwaiting) {
    return (
      <MessagePage icon={MailCheck} title="Check your email" text={describeSignUpMail(typed.email)}>
        <MailboxHint />
        <ResendButton proof={typed} />
        <Button variant="link" onClick={() => setAwaiting(false)}>
          Use another address
        </Button>
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={UserRoundPlus}
      title="Sign Up"
      text={
        purpose?.signup ??
        `${freeDownloadLimit === 0 ? 'Save practice plans' : 'Download free drills'} and keep your favorites. No card needed.`
      }
    >
      <SignUpForm
        redirect={redirect}
        typed={typed}
        onAwaitingMail={(account) => {
          setTyped(account);
          setAwaiting(true);
        }}
        onSignedIn={() => toast.success('Signed in', { description: 'Your account is ready.' })}
        onError={announceError}
      />
      <ButtonLink to={pathTo('signin')} variant="link">
        Already have an account? Sign in
      </ButtonLink>
      {googleNote}
    </MessagePage>
  );
}
