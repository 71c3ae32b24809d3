import type { ComponentProps, ReactNode } from 'react';
import { RULES } from '@/lib/forms';
import { TextField } from './form';

type Overrides = Partial<ComponentProps<typeof TextField>>;

export function EmailField(props: Overrides): ReactNode {
  return (
    <TextField
      name="email"
      label="Email"
      type="email"
      autoComplete="email"
      rules={RULES.email}
      {...props}
    />
  );
}

/** For a password that the member has already. */
export function PasswordField(props: Overrides): ReactNode {
  return (
    <TextField
      name="password"
      label="Password"
      type="password"
      autoComplete="current-password"
      rules={RULES.password}
      {...props}
    />
  );
}
