import type { ReactNode } from 'react';
import { useForm, type FieldErrors } from 'react-hook-form';
import { toast } from 'sonner';
import { errorMessage, hasCode } from '@/api/client';
import { PasswordField } from '@/components/credential-fields';
import { Form, Submit, TextField } from '@/components/form';
import { PASSWORD_TOO_SHORT, RULES } from '@/lib/forms';
import { CodeField } from './code-field';
import { PasswordStrength } from './password-strength';
import { CODE_ERRORS, useCodeRequest } from './use-code-request';

export interface Passwords {
  currentPassword: string;
  newPassword: string;
  confirmation: string;
  code?: string;
}

interface NewPasswordFormProps {
  /** A reset link stands in for the current password. */
  askCurrent?: boolean;
  submitLabel?: string;
  save: (passwords: Passwords) => Promise<void>;
}

const MISMATCH = 'Please make sure both passwords match.';

function announce({ newPassword, confirmation }: FieldErrors<Passwords>): void {
  if (newPassword?.message === PASSWORD_TOO_SHORT) {
    toast.error('Password too short', { description: PASSWORD_TOO_SHORT });
  } else if (confirmation) {
    toast.error("Passwords don't match", { description: MISMATCH });
  }
}

export function NewPasswordForm({
  askCurrent,
  submitLabel = 'Update Password',
  save,
}: NewPasswordFormProps): ReactNode {
  const form = useForm<Passwords>();
  const { isCodeAsked, asksForCode } = useCodeRequest();

  async function submit(passwords: Passwords): Promise<void> {
    try {
      await save(passwords);
    } catch (error) {
      if (asksForCode(error)) return;
      if (!hasCode(error, 'invalid_code'))
        toast.error('Failed to update password', { description: errorMessage(error) });
      throw error;
    }
    toast.success('Password updated', { description: 'Any other devices were signed out.' });
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      onInvalid={announce}
      fieldByCode={{ ...CODE_ERRORS, wrong_password: 'currentPassword' }}
    >
      {askCurrent && <PasswordField name="currentPassword" label="Current password" />}
      <TextField
        name="newPassword"
        label="New password"
        type="password"
        autoComplete="new-password"
        rules={RULES.newPassword}
      />
      <PasswordStrength name="newPassword" />
      <TextField
        name="confirmation"
        label="Confirm new password"
        type="password"
        autoComplete="new-password"
        rules={{
          validate: (value, { newPassword }) =>
            String(value).normalize() === String(newPassword).normalize() || MISMATCH,
        }}
      />
      {isCodeAsked && <CodeField autoFocus />}
      <Submit busyLabel="Updating...">{submitLabel}</Submit>
    </Form>
  );
}
