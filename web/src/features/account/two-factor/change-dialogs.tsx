import { useRef, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { api, hasCode, unwrap } from '@/api/client';
import { isRefusal } from '@/api/query-client';
import { PasswordField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { CodeField } from '@/features/auth/code-field';

interface Proof {
  password: string;
  code: string;
}

interface ProofFormProps {
  onSubmit: (proof: Proof) => Promise<void>;
  children: ReactNode;
}

function ProofForm({ onSubmit, children }: ProofFormProps): ReactNode {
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

interface NewCodesDialogProps {
  onCodes: (codes: string[]) => void;
  onClose: () => void;
}

export function NewCodesDialog({ onCodes, onClose }: NewCodesDialogProps): ReactNode {
  const wasAnswerLost = useRef(false);

  async function renew(body: { password: string; code?: string }): Promise<void> {
    try {
      const call = api.POST('/api/account/two-factor/recovery-codes', { body });
      onCodes((await unwrap(call)).recoveryCodes);
    } catch (error) {
      // The lost attempt may have spent the code. The server then asks for none.
      if (wasAnswerLost.current && hasCode(error, 'wrong_code')) {
        wasAnswerLost.current = false;
        return renew({ password: body.password });
      }
      wasAnswerLost.current ||= !isRefusal(error);
      throw error;
    }
  }

  return (
    <FormDialog
      title="New Recovery Codes"
      description="You get ten new ones, and the old ones stop working."
      onClose={onClose}
    >
      <ProofForm onSubmit={renew}>
        <Submit busyLabel="Checking...">Make New Codes</Submit>
      </ProofForm>
    </FormDialog>
  );
}

interface TurnOffDialogProps {
  isRequired: boolean;
  onClose: () => void;
}

export function TurnOffDialog({ isRequired, onClose }: TurnOffDialogProps): ReactNode {
  async function turnOff(body: Proof): Promise<void> {
    await unwrap(api.POST('/api/account/two-factor/disable', { body })).catch((error: unknown) => {
      if (!hasCode(error, 'two_factor_off')) throw error;
    });
    toast.success('Two-step sign-in is off');
    onClose();
  }

  return (
    <FormDialog
      title="Turn off two-step sign-in?"
      description="Your password alone will open your account. To move to a new phone, turn it off and set it up again."
      onClose={onClose}
    >
      {isRequired && (
        <Notice tone="warning">The admin panel is closed to you until you set it up again.</Notice>
      )}
      <ProofForm onSubmit={turnOff}>
        <Submit variant="destructive" busyLabel="Checking...">
          Turn Off
        </Submit>
      </ProofForm>
    </FormDialog>
  );
}
