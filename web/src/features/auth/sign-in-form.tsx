import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { hasCode } from '@/api/client';
import { EmailField, PasswordField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { CodeField } from './code-field';
import { signIn, type Credentials } from './credentials';
import { ResendButton } from './resend-button';
import { CODE_ERRORS, useCodeRequest } from './use-code-request';

interface SignInFormProps {
  onSignedIn: () => void;
  onError: (error: unknown) => void;
}

export function SignInForm({ onSignedIn, onError }: SignInFormProps): ReactNode {
  const form = useForm<Credentials & { code?: string }>();
  const { isCodeAsked, asksForCode } = useCodeRequest(
    useWatch({ control: form.control, name: 'email' }),
  );
  const [unverified, setUnverified] = useState<Credentials | null>(null);

  async function submit(credentials: Credentials): Promise<void> {
    try {
      await signIn(credentials);
    } catch (error) {
      if (asksForCode(error)) return;
      setUnverified(hasCode(error, 'email_not_verified') ? credentials : null);
      // A toast would cover the field that already says so.
      if (!hasCode(error, 'invalid_code')) onError(error);
      throw error;
    }
    onSignedIn();
  }

  return (
    <Form form={form} onSubmit={submit} fieldByCode={CODE_ERRORS}>
      <EmailField />
      <PasswordField />
      {isCodeAsked && <CodeField autoFocus />}
      <Submit size="lg" busyLabel="Signing in...">
        Sign In
      </Submit>
      {unverified && <ResendButton proof={unverified} />}
    </Form>
  );
}
