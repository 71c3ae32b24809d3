import type { ReactNode } from 'react';
import { KeyRound } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { localRedirect } from '@shared/input/links';
import { api, hasCode, unwrap } from '@/api/client';
import { setUser, useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { authPath } from '@/lib/auth-path';
import { CarryOn, CheckingLink, DeadLink } from './link-pages';
import { NewPasswordForm, type Passwords } from './new-password-form';
import { useLinkCheck } from './use-link-check';

interface PasswordFromLinkProps {
  token: string;
  submitLabel?: string;
  /** The link stopped working while the form was open. */
  onRefused: () => void;
}

export function PasswordFromLink({
  token,
  submitLabel,
  onRefused,
}: PasswordFromLinkProps): ReactNode {
  const navigate = useNavigate();

  async function save({ newPassword: password, code }: Passwords): Promise<void> {
    const { user, redirect } = await unwrap(
      api.POST('/api/auth/reset-password', { body: { token, password, code } }),
    ).catch((error: unknown) => {
      if (hasCode(error, 'link_invalid')) onRefused();
      throw error;
    });
    setUser(user);
    await navigate(localRedirect(redirect), { replace: true });
  }

  return <NewPasswordForm save={save} submitLabel={submitLabel} />;
}

export function ResetPassword({ token }: { token: string }): ReactNode {
  const signedIn = useUser() !== null;
  const { check, checkAgain } = useLinkCheck('reset', token);

  if (!check) return <CheckingLink />;
  if (check.state === 'valid') {
    return (
      <MessagePage icon={KeyRound} title="Choose a New Password">
        <PasswordFromLink token={token} onRefused={checkAgain} />
      </MessagePage>
    );
  }
  const why =
    check.state === 'expired'
      ? 'It has expired: a reset link works for one hour.'
      : 'It was already used, or was withdrawn. If you chose a password with it, that password works.';
  const redirect = localRedirect(check.redirect);
  return signedIn ? (
    <DeadLink text={`${why} You can ask for a new link in your account.`}>
      <CarryOn redirect={redirect}>
        <ButtonLink to="/account">Go to My Account</ButtonLink>
      </CarryOn>
    </DeadLink>
  ) : (
    <DeadLink text={why}>
      <ButtonLink to={authPath(redirect, 'reset')}>Get a New Link</ButtonLink>
      <ButtonLink to={authPath(redirect)} variant="outline">
        Sign In
      </ButtonLink>
    </DeadLink>
  );
}
