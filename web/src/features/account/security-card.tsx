import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import type { User } from '@/api/session';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { requestPasswordReset } from '@/features/auth/credentials';
import { NewPasswordForm } from '@/features/auth/new-password-form';
import { reloadDevices } from './devices';
import { reloadPendingEmail, usePendingEmail } from './pending-email';
import { SettingRow } from './setting-row';

export function SecurityCard({ user }: { user: User }): ReactNode {
  const [changing, setChanging] = useState(false);
  const pendingEmail = usePendingEmail();
  const reset = useMutation({
    mutationFn: () => requestPasswordReset({ email: user.email }),
    onSuccess: () =>
      toast.success('Check your email', {
        description: `We're emailing ${user.email} a link to choose a new password.`,
      }),
  });
  return (
    <Card>
      <CardTitle>Account Security</CardTitle>
      <SettingRow title="Password" text="Changing it signs out your other devices.">
        <Button variant="outline" onClick={() => setChanging(true)}>
          Change Password
        </Button>
      </SettingRow>
      <SettingRow title="Forgot it?" text="Choose a new one from a link we email you.">
        <Button variant="outline" busy={reset.isPending} onClick={() => reset.mutate()}>
          Send Password Reset Email
        </Button>
      </SettingRow>
      {changing && (
        <FormDialog
          title="Change Password"
          description="You stay signed in on this device."
          onClose={() => setChanging(false)}
        >
          {pendingEmail && (
            <Notice tone="warning" className="wrap-anywhere">
              This also cancels the change of your address to {pendingEmail}.
            </Notice>
          )}
          <NewPasswordForm
            askCurrent
            save={async ({ currentPassword, newPassword }) => {
              await unwrap(
                api.POST('/api/auth/change-password', { body: { currentPassword, newPassword } }),
              );
              await Promise.all([reloadPendingEmail(), reloadDevices()]);
              setChanging(false);
            }}
          />
        </FormDialog>
      )}
    </Card>
  );
}
