import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { EmailField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { Notice } from '@/components/notice';
import { sendPasswordReset } from './credentials';
import { MailboxHint } from './mailbox-hint';

export function ForgotPasswordForm(): ReactNode {
  const form = useForm<{ email: string }>();
  return (
    <Form form={form} onSubmit={({ email }) => sendPasswordReset(email)}>
      <EmailField />
      <Submit size="lg" busyLabel="Sending...">
        Send Reset Link
      </Submit>
      {form.formState.isSubmitSuccessful && (
        <>
          <Notice>
            If that address has an account, a link is on its way. Check your spam folder too.
          </Notice>
          <MailboxHint />
        </>
      )}
    </Form>
  );
}
