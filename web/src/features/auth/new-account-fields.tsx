import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { TextField } from '@/components/form';
import { RULES } from '@/lib/forms';
import type { Credentials } from './credentials';

export interface NewAccount extends Credentials {
  fullName: string;
}

export function NewAccountFields(): ReactNode {
  return (
    <>
      <TextField name="fullName" label="Full name" autoComplete="name" rules={RULES.name} />
      <TextField name="email" label="Email" type="email" autoComplete="email" rules={RULES.email} />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="new-password"
        hint={`At least ${LIMITS.passwordMin} characters.`}
        rules={RULES.newPassword}
      />
    </>
  );
}
