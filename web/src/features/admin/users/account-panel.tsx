import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { MailCheck, ShieldCheck, ShieldOff, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, errorMessage, unwrap } from '@/api/client';
import { setUser, useUser } from '@/api/session';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { Panel } from '../shared/panel';
import { refreshAdminData } from '../shared/queries';
import { useSiteTime } from '../shared/use-site-time';
import { Facts } from './facts';
import { nameOf } from './member-labels';
import { memberParams, memberTwoFactorQuery, type Member } from './members-api';
import { TwoFactorReset } from './two-factor-reset';

interface AccountPanelProps {
  member: Member;
  onDeleted: () => unknown;
}

export function AccountPanel({ member, onDeleted }: AccountPanelProps): ReactNode {
  const queryClient = useQueryClient();
  const { dateTime } = useSiteTime();
  const [dialog, setDialog] = useState<'grant' | 'remove' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const isSelf = useUser()?.id === member.id;
  const isAdmin = member.role === 'admin';
  const twoFactor = useQuery(memberTwoFactorQuery(member.id)).data;

  const resend = useMutation({
    mutationFn: () =>
      unwrap(api.POST('/api/admin/users/{id}/resend-verification', memberParams(member.id))),
    onSuccess: () => {
      toast.success('Verification email queued', {
        description: 'Their mail list shows whether it went out.',
      });
      void refreshAdminData();
    },
    onError: (error) => toast.error('Could not send it', { description: errorMessage(error) }),
  });

  async function setRole(role: Member['role']): Promise<void> {
    const changed = await unwrap(
      api.PUT('/api/admin/users/{id}/role', { ...memberParams(member.id), body: { role } }),
    );
    if (isSelf) setUser(changed);
    else await refreshAdminData();
    toast.success(role === 'admin' ? 'Admin role granted' : 'Admin role removed');
  }

  async function remove(): Promise<void> {
    await unwrap(api.DELETE('/api/admin/users/{id}', memberParams(member.id)));
    if (isSelf) {
      window.location.assign('/');
      return;
    }
    toast.success('Member deleted');
    queryClient.removeQueries({ queryKey: ['admin', 'members'] });
    await onDeleted();
  }

  return (
    <Panel title="Account">
      <Facts
        facts={{
          Role: isAdmin ? 'Admin' : 'Member',
          'Email address': member.emailVerified ? 'Verified' : 'Not verified',
          ...(twoFactor && { 'Two-step sign-in': twoFactor.enabled ? 'On' : 'Off' }),
          Joined: dateTime(member.createdAt),
        }}
      />
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {!member.emailVerified && (
          <Button
            variant="outline"
            size="sm"
            busy={resend.isPending}
            onClick={() => resend.mutate()}
          >
            <MailCheck /> Resend Verification
          </Button>
        )}
        {twoFactor?.enabled && !isSelf && <TwoFactorReset member={member} />}
        {(isAdmin || member.emailVerified) && (
          <Button
            variant="outline"
            size="sm"
            onClick={() => setDialog(isAdmin ? 'remove' : 'grant')}
          >
            {isAdmin ? <ShieldOff /> : <ShieldCheck />} {isAdmin ? 'Remove Admin' : 'Make Admin'}
          </Button>
        )}
        <Button
          variant="outline"
          size="sm"
          className="text-destructive"
          onClick={() => setDialog('delete')}
        >
          <Trash2 /> Delete Member
        </Button>
      </div>
      {!isAdmin && !member.emailVerified && (
        <p className="mt-3 text-sm text-muted-foreground">
          They can be made an admin once their address is verified.
        </p>
      )}
      {dialog === 'grant' && (
        <ConfirmDialog
          title={`Make ${nameOf(member)} an admin?`}
          description={`${member.email} will be able to do all that you can: see every member, change drills and settings, and remove other admins.`}
          confirmLabel="Make Admin"
          onConfirm={() => setRole('admin')}
          onClose={close}
        />
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          destructive
          title={isSelf ? 'Give up your admin role?' : `Remove ${nameOf(member)} as an admin?`}
          description={
            isSelf
              ? 'You leave the admin panel at once, and only another admin can let you back in.'
              : 'They lose the admin panel at once, and keep their account and membership.'
          }
          confirmLabel="Remove Admin"
          onConfirm={() => setRole('member')}
          onClose={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          destructive
          title={`Delete ${isSelf ? 'your own account' : nameOf(member)}? This cannot be undone.`}
          description={`The account of ${member.email} is erased, with its plans, favorites, collections and mail, and any team of which they are head coach. Any subscription is canceled at once, with no refund. Past downloads and revenue stay in the figures, tied to no one.`}
          confirmLabel="Delete Member"
          onConfirm={remove}
          onClose={close}
        />
      )}
    </Panel>
  );
}
