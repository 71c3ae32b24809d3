import type { ReactNode } from 'react';
import { KeyRound } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { api, unwrap } from '@/api/client';
import { setUser, useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { MessagePage } from '@/components/message-page';
import { NewPasswordForm } from './new-password-form';

export function ResetPassword({ token }: { token: string }): ReactNode {
  const navigate = useNavigate();
  const signedIn = useUser() !== null;

  async function save({ newPassword: password }: { newPassword: string }): Promise<void> {
    const { user } = await unwrap(
      api.POST('/api/auth/reset-password', { body: { token, password } }),
    );
    setUser(user);
    await navigate('/account', { replace: true });
  }

  return (
    <MessagePage icon={KeyRound} title="Choose a New Password">
      <NewPasswordForm save={save} />
      <ButtonLink to={signedIn ? '/account' : '/auth?mode=reset'} variant="link">
        Link expired? Get a new one
      </ButtonLink>
    </MessagePage>
  );
}
