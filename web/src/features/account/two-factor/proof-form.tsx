import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { PasswordField } from '@/components/credential-fields';
import { Form } from '@/components/form';
import { CodeField } from '@/features/auth/code-field';

export interface Proof {
  password: string;
  code: string;
}

interface ProofFormProps {
  onSubmit: (proof: Proof) => Promise<void>;
  children: ReactNode;
}

/** Asks for the password and a code, before a change to the second factor. */
export function ProofForm({ onSubmit, children }: ProofFormProps): ReactNode {
  return (
    <Form
      form={useForm<Proof>()}
      onSubmit={onSubmit}
      fieldByCode={{ wrong_password: 'password', wrong_code: 'code' }}
    >
      <PasswordField autoFocus />
      <CodeField />
      {children}
    </Form>
  );
}
