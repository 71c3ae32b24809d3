import type { ReactNode } from 'react';
import { LIMITS } from '@shared/input/limits';
import { EmailField } from '@/components/credential-fields';
import { TextField } from '@/components/form';
import { RULES } from '@/lib/forms';
import type { Credentials } from './credentials';
import { PasswordStrength } from './password-strength';

export interface NewAccount extends Credentials {
  fullName: string;
  wantsNews?: boolean;
}

export function NewAccountFields(): ReactNode {
  return (
    <>
      <TextField name="fullName" label="Full name" autoComplete="name" rules={RULES.name} />
      <EmailField rules={RULES.newEmail} />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="new-password"
        hint={`At least ${LIMITS.passwordMin} characters.`}
        rules={RULES.newPassword}
      />
      <PasswordStrength name="password" />
    </>
  );
}
