import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { setUser, type User } from '@/api/session';
import { EmailField, PasswordField } from '@/components/credential-fields';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import type { Credentials } from '@/features/auth/credentials';
import { BIG_STEP_HINT, UnitsChoice } from '@/features/units/units-choice';
import { RULES } from '@/lib/forms';
import { PendingEmail, reloadPendingEmail } from './pending-email';
import { SettingRow } from './setting-row';

export function ProfileCard({ user }: { user: User }): ReactNode {
  const [dialog, setDialog] = useState<'name' | 'email' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Card>
      <CardTitle>Profile</CardTitle>
      <SettingRow title="Name" text={user.fullName || 'Not given'}>
        <Button variant="outline" onClick={() => setDialog('name')}>
          Change Name
        </Button>
      </SettingRow>
      <SettingRow title="Email" text={user.email}>
        <Button variant="outline" onClick={() => setDialog('email')}>
          Change Email
        </Button>
      </SettingRow>
      <PendingEmail />
      <SettingRow
        title="Units"
        text={`For drills, plans and PDFs, on all your devices. ${BIG_STEP_HINT}`}
      >
        <UnitsChoice />
      </SettingRow>
      {dialog === 'name' && <NameDialog name={user.fullName} onClose={close} />}
      {dialog === 'email' && <EmailDialog onClose={close} />}
    </Card>
  );
}

function NameDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { fullName: name } });

  async function submit(body: { fullName: string }): Promise<void> {
    setUser(await unwrap(api.PATCH('/api/account/profile', { body })));
    toast.success('Name updated');
    onClose();
  }

  return (
    <FormDialog
      title="Change Name"
      description="We use it to greet you in emails."
      onClose={onClose}
    >
      <Form form={form} onSubmit={submit}>
        <TextField name="fullName" label="Full name" autoComplete="name" rules={RULES.name} />
        <Submit busyLabel="Saving...">Save Name</Submit>
      </Form>
    </FormDialog>
  );
}

function EmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm<Credentials>();

  async function submit(body: Credentials): Promise<void> {
    await unwrap(api.POST('/api/account/email', { body }));
    await reloadPendingEmail();
    onClose();
  }

  return (
    <FormDialog
      title="Change Email"
      description="We'll send a link to the new address. The change is made when you confirm it."
      onClose={onClose}
    >
      <Form
        form={form}
        onSubmit={submit}
        fieldByCode={{ wrong_password: 'password', email_taken: 'email' }}
      >
        <EmailField label="New email" rules={RULES.newEmail} />
        <PasswordField />
        <Submit busyLabel="Sending...">Send Confirmation Link</Submit>
      </Form>
    </FormDialog>
  );
}
