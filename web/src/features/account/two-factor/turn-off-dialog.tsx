import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, hasCode, unwrap } from '@/api/client';
import { Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { ProofForm, type Proof } from './proof-form';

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
        <Notice tone="warning">
          The admin panel will be closed to you until you set it up again.
        </Notice>
      )}
      <ProofForm onSubmit={turnOff}>
        <Submit variant="destructive" busyLabel="Checking...">
          Turn Off
        </Submit>
      </ProofForm>
    </FormDialog>
  );
}
