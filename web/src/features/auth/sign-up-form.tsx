import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api, unwrap } from '@/api/client';
import { useSite } from '@/api/site';
import { Form, Submit } from '@/components/form';
import { Notice } from '@/components/notice';
import { LegalNote } from '@/features/legal/legal-note';
import { signIn, type Credentials } from './credentials';
import { NewAccountFields, type NewAccount } from './new-account-fields';

interface SignUpFormProps {
  /** Where the link in the confirmation mail leads back to. */
  redirect: string;
  onMailSent: (credentials: Credentials) => void;
  /** Called instead when the site does not verify addresses. */
  onSignedIn: () => void;
  onError: (error: unknown) => void;
}

export function SignUpForm({
  redirect,
  onMailSent,
  onSignedIn,
  onError,
}: SignUpFormProps): ReactNode {
  const form = useForm<NewAccount>();
  const { allowRegistration } = useSite();

  async function submit({ fullName, ...credentials }: NewAccount): Promise<void> {
    try {
      const body = { ...credentials, fullName, redirect };
      const { verificationRequired } = await unwrap(api.POST('/api/auth/sign-up', { body }));
      if (verificationRequired) {
        onMailSent(credentials);
      } else {
        await signIn(credentials);
        onSignedIn();
      }
    } catch (error) {
      onError(error);
      throw error;
    }
  }

  if (!allowRegistration) {
    return <Notice tone="warning">This site is not taking new members right now.</Notice>;
  }
  return (
    <Form form={form} onSubmit={submit}>
      <NewAccountFields />
      <Submit size="lg" busyLabel="Creating account...">
        Create Account
      </Submit>
      <LegalNote />
    </Form>
  );
}
