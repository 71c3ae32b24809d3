import { Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api, hasCode, unwrap, type Schemas } from '@/api/client';
import { PasswordField } from '@/components/credential-fields';
import { Form, Submit } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { AppCodeField } from '@/features/auth/code-field';
import { CopyButton } from './copy-button';

type Begun = Schemas['TwoFactorEnrolment'] & { password: string };

interface SetUpDialogProps {
  onCodes: (codes: string[]) => void;
  onClose: () => void;
}

export function SetUpDialog({ onCodes, onClose }: SetUpDialogProps): ReactNode {
  const form = useForm<{ password: string }>();
  const [begun, setBegun] = useState<Begun>();

  async function begin(body: { password: string }): Promise<void> {
    setBegun({ ...body, ...(await unwrap(api.POST('/api/account/two-factor', { body }))) });
  }

  return (
    <FormDialog
      title="Set Up Two-Step Sign-In"
      description={
        begun
          ? 'Add this account to your authenticator app, then enter the code that it shows.'
          : 'You need an authenticator app, such as Google Authenticator or the Passwords app on an iPhone. Turning this on signs out your other devices.'
      }
      onClose={onClose}
    >
      {begun ? (
        <ConnectApp begun={begun} onCodes={onCodes} />
      ) : (
        <Form form={form} onSubmit={begin} fieldByCode={{ wrong_password: 'password' }}>
          <PasswordField autoFocus />
          <Submit busyLabel="Checking...">Continue</Submit>
        </Form>
      )}
    </FormDialog>
  );
}

interface ConnectAppProps extends Pick<SetUpDialogProps, 'onCodes'> {
  begun: Begun;
}

function ConnectApp({ begun, onCodes }: ConnectAppProps): ReactNode {
  const { secret, uri, qrCode, password } = begun;
  const form = useForm<{ code: string }>();

  async function confirm(body: { code: string }): Promise<void> {
    const { recoveryCodes } = await unwrap(
      api.POST('/api/account/two-factor/confirm', { body }),
    ).catch((error: unknown) => {
      if (!hasCode(error, 'two_factor_on')) throw error;
      // An earlier try worked, and its answer was lost with the codes in it.
      return unwrap(
        api.POST('/api/account/two-factor/recovery-codes', { body: { password } }),
      ).catch((second: unknown) => {
        throw hasCode(second, 'wrong_code') ? error : second;
      });
    });
    onCodes(recoveryCodes);
  }

  return (
    <>
      <Button asChild variant="secondary" className="pointer-fine:hidden">
        <a href={uri}>
          <Smartphone /> Open in My Authenticator App
        </a>
      </Button>
      <div className="flex items-center gap-4">
        <img
          src={qrCode}
          alt="QR code to scan with your authenticator app"
          className="size-36 shrink-0 rounded-lg border sm:size-48"
        />
        <div className="flex min-w-0 flex-col items-start gap-2 text-sm">
          <p className="text-muted-foreground">Scan it, or enter this key:</p>
          <code className="font-mono select-all">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
          <CopyButton text={secret} label="Copy key" />
        </div>
      </div>
      <Form form={form} onSubmit={confirm} fieldByCode={{ wrong_code: 'code' }}>
        <AppCodeField />
        <Submit busyLabel="Checking...">Turn On</Submit>
      </Form>
    </>
  );
}
