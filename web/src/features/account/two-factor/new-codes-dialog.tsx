import { useRef, type ReactNode } from 'react';
import { api, hasCode, unwrap } from '@/api/client';
import { isRefusal } from '@/api/query-client';
import { Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { ProofForm } from './proof-form';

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
