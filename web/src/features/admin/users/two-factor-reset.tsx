import { LockOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { refreshAdminData } from '../shared/queries';
import { nameOf } from './member-labels';
import { memberParams, type Member } from './members-api';

/** For a member who has lost both their phone and their recovery codes. */
export function TwoFactorReset({ member }: { member: Member }): ReactNode {
  const [isAsking, setAsking] = useState(false);

  async function turnOff(): Promise<void> {
    await unwrap(api.DELETE('/api/admin/users/{id}/two-factor', memberParams(member.id)));
    toast.success('Two-step sign-in turned off');
    await refreshAdminData();
  }

  return (
    <>
      <Button variant="outline" size="sm" onClick={() => setAsking(true)}>
        <LockOpen /> Turn Off Two-Step
      </Button>
      {isAsking && (
        <ConfirmDialog
          destructive
          title={`Turn off two-step sign-in for ${nameOf(member)}?`}
          description={`Their password, or a reset link, will be enough to sign in. A thief would ask for just this, so first make sure who is asking, by phone if you can. Their devices are signed out, and ${member.email} is told.`}
          confirmLabel="Turn Off"
          onConfirm={turnOff}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
