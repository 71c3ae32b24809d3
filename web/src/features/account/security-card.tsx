import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import type { User } from '@/api/session';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { sendPasswordReset } from '@/features/auth/credentials';
import { NewPasswordForm } from '@/features/auth/new-password-form';
import { SettingRow } from './setting-row';

export function SecurityCard({ user }: { user: User }): ReactNode {
  const [changing, setChanging] = useState(false);
  const reset = useMutation({ mutationFn: sendPasswordReset });
  const signOutEverywhere = useMutation({
    mutationFn: () => unwrap(api.POST('/api/auth/sign-out-everywhere')),
    onSuccess: () => window.location.assign('/'),
    onError: (error) => toast.error('Could not sign out', { description: error.message }),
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
        <Button variant="outline" busy={reset.isPending} onClick={() => reset.mutate(user.email)}>
          Send Password Reset Email
        </Button>
      </SettingRow>
      <SettingRow title="Devices" text="Sign out of every browser, this one included.">
        <Button
          variant="outline"
          busy={signOutEverywhere.isPending}
          onClick={() => signOutEverywhere.mutate()}
        >
          Sign Out Everywhere
        </Button>
      </SettingRow>
      {changing && (
        <FormDialog
          title="Change Password"
          description="You stay signed in on this device."
          onClose={() => setChanging(false)}
        >
          <NewPasswordForm
            askCurrent
            save={async ({ currentPassword, newPassword }) => {
              await unwrap(
                api.POST('/api/auth/change-password', { body: { currentPassword, newPassword } }),
              );
              setChanging(false);
            }}
          />
        </FormDialog>
      )}
    </Card>
  );
}
